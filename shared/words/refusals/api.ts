import { msg } from '../../values/words/message';

export const API_REFUSALS = {
  'sync.taken-back': msg('It was not accepted as it stood, and you have since taken it back.'),
  'sync.depends-on': msg('It depends on something that was not sent: {cause}'),
  'sync.too-old': msg(
    'This waited for over a year, and may have been sent already. Check before you send it again.',
  ),
  'sync.failed': msg('The server could not process this. Check it and send it again.'),
  'sync.unknown-change': msg('The server does not know this kind of change yet.'),
  'sync.wrong-user': msg('This device is signed in as someone else. Sign in again.'),
  'sync.app-outdated': msg('This version of the app is too old for the server. Update it.'),
  'sync.server-outdated': msg('The app is newer than the server.'),
  'sync.too-many-cursors': msg('Send at most {max} cursors.'),
  'sync.too-many-entries': msg('Send at most {max} entries in one push.'),
  'sync.too-many-logins': msg('Send at most {max} logins.'),

  'limit.requests': msg('The limit is {amount, number} requests a minute. Wait a moment, then try again.'),
  'limit.changes': msg('The limit is {amount, number} changes a day. Try again after midnight UTC.'),
  'limit.attempts': msg(
    'Too many attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.',
  ),
  'limit.waiting': msg('You have {max} files or large requests waiting. Try again in a moment.'),
  'limit.sockets': msg('Too many sockets are open.'),

  'api.no-such-call': msg('There is no {method} call at this address.'),
  'api.no-such-file': msg('There is no such file.'),
  'api.not-valid': msg('The request is not valid.'),
  'api.outage': msg('The server cannot reach its storage. Try again in a moment.'),
  'api.failed': msg('Something went wrong on the server. Try again.'),
  'api.too-large': msg('A request can be at most 1 MB.'),
  'api.too-large-signed-out': msg('Without logging in, a request can be at most {max} kB.'),
  'api.not-json': msg('The request body is not valid JSON.'),
  'api.too-deep': msg('JSON can be nested at most {max} levels deep.'),
  'api.cross-site': msg('Requests from other sites are refused.'),
  'api.key-reused': msg(
    'This {header} was used for a request with another method, address or body. Use a new key for each request.',
  ),
  'api.answer-lost': msg(
    'The request with this {header} took effect, but the server failed before it could answer. Read what it changed.',
  ),
  'api.in-progress': msg('The first request with this {header} is still running. Try again in a moment.'),
  'api.bad-zone': msg('timeZone must be a name such as America/Chicago.'),
  'api.bad-seen': msg('seen must be the revision that the list gave.'),
  'api.bad-seen-list': msg('seen must give a revision for each user id.'),
  'api.bad-users': msg('targetUsers must be a list of user ids.'),
  'api.bad-parameters': msg('parameters must be an object.'),
  'api.bad-signature': msg("The signature is not Twilio's for {url}."),
  'api.not-found': msg('Not found.'),
};
