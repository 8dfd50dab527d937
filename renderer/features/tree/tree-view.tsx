export const TreeView = (_: { grown: unknown }) => null;
