export const AgendaPage = () => null;
