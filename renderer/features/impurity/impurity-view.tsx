export const ImpurityView = (_: { grown: unknown }) => null;
