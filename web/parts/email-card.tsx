export const EmailCard = () => null;
