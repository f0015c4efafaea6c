import { phrase } from '../../values/words/phrase';

/** How a trip to the OpenID provider can go wrong. Its key travels in the address. */
export const OIDC_PROBLEMS = {
  expired: () => phrase('oidc.expired'),
  declined: (name: string) => phrase('oidc.declined', { provider: name }),
  failed: (name: string) => phrase('oidc.failed', { provider: name }),
  'no-email': (name: string) => phrase('oidc.no-email', { provider: name }),
  'email-taken': (name: string) => phrase('oidc.email-taken', { provider: name }),
  'identity-taken': (name: string) => phrase('oidc.identity-taken', { provider: name }),
  'already-connected': (name: string) => phrase('oidc.already-connected', { provider: name }),
  suspended: () => phrase('account.is-suspended'),
};

export type OidcProblem = keyof typeof OIDC_PROBLEMS;

export const isOidcProblem = (code: string): code is OidcProblem => Object.hasOwn(OIDC_PROBLEMS, code);
