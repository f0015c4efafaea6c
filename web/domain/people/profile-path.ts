export const profilePath = (personId: string) => `/profile/${personId}`;
