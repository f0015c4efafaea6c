export const SmsCard = () => null;
