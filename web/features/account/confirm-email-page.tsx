export const ConfirmEmailPage = () => null;
