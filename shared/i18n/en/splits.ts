export const splits = {};
