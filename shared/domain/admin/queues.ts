/** What waits for an admin, as counted beside the tabs. */
export interface Queues {
  verifications: number;
  reports: number;
  disputes: number;
  /** Those that failed for good in the last 24 hours. */
  deliveries: number;
}
