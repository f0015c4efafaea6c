import type { Letter } from '../../channels/mail/letter';

interface AccountLetter {
  /** Its name among the deliveries that admins see. */
  what: string;
  write: (brand: string, url: string) => Letter;
}

/** Anyone can have these sent to a stranger, so they quote nothing that a user typed. */
export const ACCOUNT_LETTERS = {
  'confirm-email': {
    what: 'Address confirmation',
    write: (brand, url) => ({
      subject: `Confirm your email address for ${brand}`,
      heading: 'Confirm your email address',
      body: `Once you do, ${brand} can mail you about tasks, bids and messages. The link works once, for 7 days.`,
      action: { label: 'Confirm my address', url },
      footnote: 'If you did not ask for this, ignore it. No alerts go to an address that is not confirmed.',
    }),
  },
  'change-email': {
    what: 'Change of address',
    write: (brand, url) => ({
      subject: `Log in to ${brand} with this address`,
      heading: 'Confirm your new address',
      body: 'If you are asked to log in first, use your old address. The link works once, for a day.',
      action: { label: 'Use this address', url },
      footnote: 'If you did not ask for this, ignore it. Nothing changes without the link.',
    }),
  },
  invitation: {
    what: 'Account invitation',
    write: (brand, url) => ({
      subject: `You are invited to ${brand}`,
      heading: `You are invited to ${brand}`,
      body: 'An admin has listed you as a Task Doer. Choose a password to open your account. The link works once, for 7 days.',
      action: { label: 'Accept the invitation', url },
      footnote: 'If you were not expecting this, you can ignore it.',
    }),
  },
  'reset-password': {
    what: 'Password reset',
    write: (brand, url) => ({
      subject: `Reset your ${brand} password`,
      heading: 'Reset your password',
      body: 'Choosing a new password logs out your other devices. The link works once, for an hour.',
      action: { label: 'Choose a new password', url },
      footnote: 'If you did not ask for this, ignore it. Your password has not changed.',
    }),
  },
} satisfies Record<string, AccountLetter>;

export type MailedPurpose = keyof typeof ACCOUNT_LETTERS;
