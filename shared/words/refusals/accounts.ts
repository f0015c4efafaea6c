import { msg } from '../../values/words/message';

export const ACCOUNT_REFUSALS = {
  'account.is-suspended': msg('This account has been suspended.'),
  'account.is-deleted': msg('This account has been deleted.'),
  'account.log-in-first': msg('Please log in to continue.'),
  'account.wrong-credentials': msg('The email or password is not right.'),
  'account.password-short': msg('Password must be at least {least} characters.'),
  'account.passwords-differ': msg("Passwords don't match"),
  'account.password-common': msg('That password is among the most common ones. Choose another.'),
  'account.password-for-money': msg(
    'This needs a password, and your account has none. Set one in Settings first.',
  ),
  'account.password-needed': msg('Enter your current password.'),
  'account.password-wrong': msg('That is not your current password.'),
  'account.password-first': msg('Set a password first, or you would have no way to log in.'),
  'account.type-email': msg('Type the email address of this account.'),
  'account.same-email': msg('You already log in with this address.'),
  'account.email-taken': msg('An account with this email already exists.'),
  'account.log-in-instead': msg('Log in instead.'),
  'account.choose-another': msg('Choose another address.'),
  'account.email-confirmed': msg('This address is already confirmed.'),
  'account.others-link': msg('This link is for another account. Log in to that one, then open it again.'),
  'account.link-spent': msg('This link has expired or has already been used. Ask for a new one.'),
  'account.admin-exists': msg('There is already an admin, so this link no longer works.'),
  'account.last-admin': msg(
    'You are the only admin. Make someone else an admin before you delete your account.',
  ),
  'account.device-gone': msg('That device is already signed out.'),
  'account.no-mail': msg('Email is not set up on this server.'),
  'account.ask-admin': msg('Ask an admin for a reset link.'),
  'account.reset-asked': msg('If that address has an account, a reset link will be mailed to it.'),
  'account.invited': msg('An admin has made an invitation for this address.'),
  'account.invitation-mailed': msg(
    'We are mailing the invitation again: open its link to choose a password.',
  ),
  'account.invitation-throttled': msg(
    'It has been mailed several times: open the link in one of those mails, or ask an admin for one.',
  ),
  'account.invitation-by-hand': msg('Open the link that they gave you, or ask them for a new one.'),
  'account.invitation-on-hold': msg('The invitation is on hold, so ask them about it.'),

  'oidc.expired': msg('That attempt took too long, or began in another browser. Try again.'),
  'oidc.declined': msg('Logging in with {provider} was canceled or refused.'),
  'oidc.failed': msg('Logging in with {provider} did not work. Try again.'),
  'oidc.no-email': msg('An account needs an email address, and we were given none by {provider}.'),
  'oidc.email-taken': msg(
    'An account with this email already exists. Log in with its password, or open your invitation, then connect {provider} in Settings.',
  ),
  'oidc.identity-taken': msg('That login with {provider} is connected to another account.'),
  'oidc.already-connected': msg('Another login with {provider} is connected. Disconnect it first.'),
  'oidc.unreachable': msg('Cannot reach {provider} just now. Try again later.'),
};
