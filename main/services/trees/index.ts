export const treeHandlers = {};
