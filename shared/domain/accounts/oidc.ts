/** How a trip to the OpenID provider can go wrong. The code travels in the address, and the words stay here. */
export const OIDC_PROBLEMS = {
  expired: () => 'That attempt took too long, or began in another browser. Try again.',
  declined: (name: string) => `Logging in with ${name} was cancelled or refused.`,
  failed: (name: string) => `Logging in with ${name} did not work. Try again.`,
  'no-email': (name: string) => `An account needs an email address, and we were given none by ${name}.`,
  'email-taken': (name: string) =>
    `An account with this email already exists. Log in with its password, or open your invitation, then connect ${name} in Settings.`,
  'identity-taken': (name: string) => `That login with ${name} is connected to another account.`,
  'already-connected': (name: string) => `Another login with ${name} is connected. Disconnect it first.`,
  suspended: () => 'This account has been suspended.',
};

export type OidcProblem = keyof typeof OIDC_PROBLEMS;

export const isOidcProblem = (code: string): code is OidcProblem => Object.hasOwn(OIDC_PROBLEMS, code);
