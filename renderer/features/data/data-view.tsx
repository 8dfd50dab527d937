export const DataView = (_: { datasetId: number }) => null;
