export const ReportActions = () => null;
