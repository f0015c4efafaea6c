/** Whole files that `npm run test:long` runs, and `npm test` has no time for. */
export const LONG_FILES = {
  /** They start, stop and restore whole processes. */
  vitest: [
    'sync-server/platform/private-postgres/{start,supervisor}.test.ts',
    'tests/card-payments/restore.test.ts',
    'tests/operations/{backup,limits}.test.ts',
  ],
  /** Faults, tours of every screen, the operator's pages, and the journeys beside the main job. */
  playwright: [
    /journeys\/faults-.*\.spec/,
    /journeys\/(accounts|device-settings|email|lost-phone|own-account|photos)\.spec/,
    /journeys\/(public-pages|push|screens|spanish|task-table)\.spec/,
    /screens\/(admin|card-payments|email|own-account|set-up|sms)\.spec/,
  ],
};
