export const reportChannels = {};
