import type { Offer } from '../bids/bid';
import type { Agreement } from '../hires/agreement';
import type { ChangeOrder } from '../hires/job';
import type { Profile } from '../people/profile';
import type { TaskEvent } from '../tasks/history';
import type { Report } from '../trust/report';
import type { Period, Step } from './period';
import type { Queues } from './queues';
import type { Account, UserActionName } from './user-actions';

// What the admin calls answer with. Times are ISO 8601, and money is decimal text, as in the rest of the API.

export const USER_FILTERS = ['all', 'invited', 'verified', 'suspended', 'admins'] as const;
export type UserFilter = (typeof USER_FILTERS)[number];

/** Sent back as `seen`, it has a decision refused if what the admin read has changed. */
interface Revised {
  revision: string;
}

export interface NamedAccount extends Account {
  fullName: string;
}

export interface AdminUser
  extends
    NamedAccount,
    Revised,
    Pick<
      Profile,
      'firstName' | 'lastName' | 'email' | 'userType' | 'location' | 'profilePrivacy' | 'verificationProvider'
    > {
  createdAt: string | null;
  verificationSubmittedAt: string | null;
  /** Added by an admin, and yet to sign in. */
  invited: boolean;
  phone: string | null;
  suspensionReason: string | null;
}

export interface ShownFile {
  id: string;
  kind: 'image' | 'pdf' | null;
  name: string;
}

export interface Applicant extends AdminUser {
  documents: ShownFile[];
}

/** What became of a mail that goes along with an action. `throttled` means that the address has had too many. */
export type Mailing = 'queued' | 'throttled' | 'not-set-up';

export interface Invitation {
  invitationURL: string;
  invitationExpiresAt: string;
  invitationMail: Mailing;
}

export interface ResetLink {
  resetURL: string;
  resetExpiresAt: string;
}

export interface UserResult {
  userId: string;
  ok: boolean;
  /** Why it was refused. */
  message: string | null;
}

export interface BatchOperation {
  id: string;
  type: UserActionName;
  status: 'completed';
  targetUsers: string[];
  parameters: object;
  results: UserResult[];
  createdBy: string;
  createdAt: string;
  completedAt: string;
}

export interface AdminReport
  extends Revised, Pick<Report, 'id' | 'kind' | 'targetId' | 'reason' | 'details' | 'excerpt' | 'status'> {
  reporter: NamedAccount | null;
  author: NamedAccount | null;
  /** What it says now, while the report is open and if that is no longer the excerpt. */
  editedTo: string | null;
  files: ShownFile[];
  /** On the same thing, this one included. */
  openReports: number;
  createdAt: string;
  resolvedAt: string | null;
}

export interface AuditLine {
  id: string;
  action: string;
  admin: NamedAccount | null;
  person: NamedAccount | null;
  targetId: string | null;
  note: string;
  createdAt: string;
}

export interface Activity {
  tasks: number;
  bids: number;
  hires: number;
  /** Of the public tasks posted then that have had a bid. Null when there are none. */
  medianSecondsToFirstBid: number | null;
}

export interface Overview extends Period {
  step: Step;
  totals: Activity;
  series: (Activity & { day: string })[];
  queues: Queues;
}

export interface AdminDispute extends Revised {
  taskId: string;
  agreementId: string;
  creator: NamedAccount | null;
  doer: NamedAccount | null;
  openedBy: NamedAccount | null;
  openedAt: string;
  reason: string;
  /** As they were at hiring. */
  task: Agreement['task'];
  offer: Omit<Offer, 'amount' | 'siteVisitCost'>;
  originalPrice: string;
  siteVisit: string;
  total: string;
  appointment: { startsAt: string; minutes: number } | null;
  paid: { markedBy: NamedAccount | null; method: string } | null;
  changeOrders: (Pick<ChangeOrder, 'id' | 'scope' | 'status'> & {
    proposedBy: NamedAccount | null;
    amountBefore: string;
    amount: string;
  })[];
  /** The task's and this job's, oldest first. */
  history: (Pick<TaskEvent, 'type' | 'note' | 'changes'> & {
    actor: NamedAccount | null;
    createdAt: string;
  })[];
  /** Every item of the checklist, after the job as a whole if the doer wrote about that. */
  report: {
    item: number;
    text: string | null;
    done: boolean;
    doneAt: string | null;
    note: string;
    before: ShownFile[];
    after: ShownFile[];
  }[];
}
