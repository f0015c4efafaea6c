/** The installed app opens here, so its page comes with the first download. */
export const START_PATH = '/browse';
