import { defaultsOf, shown, type RowOf } from '../../kernel/row';
import { options } from '../../values/input/options';
import type { Instant } from '../../values/time/time';
import type { Attachment } from '../files/file';

export const PROVIDERS = options(['checkr', 'other_service', 'manual']);
export type Provider = (typeof PROVIDERS.labels)[number];

export const VERIFICATION_STATUSES = ['none', 'pending', 'approved', 'rejected'] as const;

export const DOCUMENT_LIMITS = { least: 2, most: 5, bytes: 5 * 1024 * 1024 } as const;

export const VERIFICATION_FIELDS = {
  verificationStatus: shown<(typeof VERIFICATION_STATUSES)[number]>('none'),
  verificationProvider: shown<Provider | null>(null),
  /** Emptied by the decision, which deletes the files. */
  verificationDocuments: shown<Attachment[]>([]),
  /** Why it was rejected. */
  verificationReason: shown(''),
  verificationSubmittedAt: shown<Instant | null>(null),
  /** Only if an admin entered one. */
  chekrScore: shown<number | null>(null),
  /** When an admin last decided. */
  chekrLastChecked: shown<Instant | null>(null),
};

/** The server owns all of it: a person can only submit documents. */
export type Verification = RowOf<typeof VERIFICATION_FIELDS>;

export const NOT_VERIFIED = defaultsOf(VERIFICATION_FIELDS);

export const isVerified = (person: Pick<Verification, 'verificationStatus'>) =>
  person.verificationStatus === 'approved';

export const maySubmitDocuments = ({ verificationStatus }: Verification) =>
  verificationStatus === 'none' || verificationStatus === 'rejected';
