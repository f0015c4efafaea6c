import { msg } from '../values/words/message';

/** What the demo says of each sample account. Its server sends the id, and the page puts that into words. */
export const SAMPLE_BLURBS = {
  Agent: msg('Posts tasks. Has bids to compare and a job to confirm.'),
  Inspector: msg('Bids on tasks. Has an invitation and a job to start.'),
  Homeowner: msg('Does a little of both. Has a review to write.'),
  Manager: msg('Manages 40 properties. Has reports to compare and defects to fix.'),
  Assistant: msg('Posts, hires and confirms for the manager. Choose Switch after logging in.'),
  Operator: msg('Runs the marketplace. Has documents and a report to review.'),
};
