export const ReportsView = () => null;
