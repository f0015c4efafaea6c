/** Set by `npm run test:long`, which runs every vitest file that imports this. */
export const IS_LONG = Boolean(process.env.LONG_TESTS);
