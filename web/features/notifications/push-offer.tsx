export const PushOffer = () => null;
