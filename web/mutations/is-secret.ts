/** Access notes can hold a door code, so they never print. */
export const isSecret = (label: string) => label === 'Access notes';
