/** What waits for an admin, as counted beside the tabs. */
export interface Queues {
  verifications: number;
  reports: number;
}
