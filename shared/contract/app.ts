export const appChannels = {};
