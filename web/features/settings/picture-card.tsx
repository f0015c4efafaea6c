export const PictureCard = () => null;
