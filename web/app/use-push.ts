export const usePush = () => undefined;
