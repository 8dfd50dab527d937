export const shaping = {
  thresholdOn: (column: string) => `Threshold on ${column}`,
};
