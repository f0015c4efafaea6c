export const PortfolioCard = () => null;
