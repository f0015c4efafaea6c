import * as z from 'zod/mini';
import { email } from '../../values/input/email';
import { orElse } from '../../values/input/reading';
import { textValue } from '../../values/input/text';

export interface SignedInDevice {
  id: string;
  /** Null when the user agent does not say. */
  browser: string | null;
  system: string | null;
  signedInAt: string | null;
  lastSeenAt: string | null;
  current: boolean;
}

interface Fees {
  jobs: number;
  fee: string;
}

/** The answer to `GET /api/account/fees`. Payment of a fee is not recorded, so it counts every job. */
export interface OwnFees {
  completed: Fees;
  /** Marked as done or paid, or in dispute, so that they may complete without the doer. */
  awaiting: Fees;
}

/** The answer to `GET /api/account`, which no device stores. */
export interface AccountAnswer {
  hasPassword: boolean;
  oidcConnected: boolean;
  devices: SignedInDevice[];
}

/** An account that has no password gives none. */
export const emailChangeInput = z.object({ email, password: orElse(textValue('Password'), '') });
