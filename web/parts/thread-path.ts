export const threadPath = (personId: string, taskId: string) => `/messages?user=${personId}&task=${taskId}`;
