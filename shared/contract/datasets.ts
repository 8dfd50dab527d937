export const datasetChannels = {};
