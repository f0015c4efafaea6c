export interface SignedInDevice {
  id: string;
  /** Null when the user agent does not say. */
  browser: string | null;
  system: string | null;
  signedInAt: string | null;
  lastSeenAt: string | null;
  current: boolean;
}

/** The answer to `GET /api/account`, which no device stores. */
export interface AccountAnswer {
  hasPassword: boolean;
  oidcConnected: boolean;
  devices: SignedInDevice[];
}
