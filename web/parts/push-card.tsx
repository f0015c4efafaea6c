export const PushCard = () => null;
