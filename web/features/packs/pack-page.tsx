export const PackPage = () => null;
