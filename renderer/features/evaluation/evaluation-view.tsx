export const EvaluationView = (_: { datasetId: number; grown: unknown }) => null;
