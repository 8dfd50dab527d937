export const growingProblems = {};
