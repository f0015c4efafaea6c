export const DiagnosticsPage = () => null;
