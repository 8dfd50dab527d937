export const workspaceProblems = {};
