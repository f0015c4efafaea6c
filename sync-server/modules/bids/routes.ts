import { MUTATIONS } from '../../../shared/registry/mutations';
import { fieldsOf } from '../../api/inputs';
import type { Action } from '../../api/mutation-routes';

const newBid = fieldsOf(MUTATIONS['bid.place'].input, 'bidId');

/** Each answers with the bid and its task. */
export const BID_ACTIONS: Action[] = [
  ['POST /api/bids', 'Place a bid', 'bid.place', { makes: 'bidId', status: 201, body: newBid }],
  ['DELETE /api/bids/:id', 'Withdraw a bid', 'bid.withdraw'],
  ['POST /api/bids/:id/accept', 'Accept a bid', 'bid.accept'],
  ['POST /api/bids/:id/decline', 'Decline a bid', 'bid.decline'],
  ['POST /api/bids/:id/confirm', 'Stand by a bid after an edit of its task', 'bid.confirm'],
  ['POST /api/bids/:id/counter', 'Make a counter-offer', 'bid.counter'],
  ['DELETE /api/bids/:id/counter', 'Take back your counter-offer', 'bid.withdrawCounter'],
  ['POST /api/bids/:id/counter/accept', 'Hire at the other party’s counter-offer', 'bid.acceptCounter'],
];
