export const datasetHandlers = {};
