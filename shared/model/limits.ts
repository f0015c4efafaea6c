/** Every limit on what a person can enter. Lengths are in UTF-16 code units. */
export const LIMITS = {
  name: 60,
  email: 254,
  password: 200,
  title: 120,
  description: 5000,
  location: 120,
  listEntry: 200,
  listLength: 20,
  paymentTerms: 1000,
  bidMessage: 2000,
  message: 5000,
  /** A task is read whole for every change to it, so its bids and history are bounded. */
  bidsPerTask: 500,
  editsPerTask: 100,
  editsPerBid: 50,
} as const;
