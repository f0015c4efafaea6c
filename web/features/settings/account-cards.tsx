export const AccountCards = () => null;
