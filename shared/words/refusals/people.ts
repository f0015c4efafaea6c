import { msg } from '../../values/words/message';

export const PEOPLE_REFUSALS = {
  'person.not-found': msg('User not found.'),
  'person.you-blocked': msg('You have blocked this person. Unblock them first.'),
  'person.not-available': msg('This person is not available to you.'),
  'person.has-left': msg('This person has deleted their account.'),
  'person.hire-self': msg('You cannot hire yourself.'),
  'person.not-a-doer': msg('This person is not taking on tasks.'),
  'person.not-joined': msg('This doer has not joined yet, and cannot be hired until they do.'),
  'person.block-self': msg('You cannot block yourself.'),
  'person.blocks-full': msg('You can block up to {max} people. Unblock someone first.'),
  'person.favourite-self': msg('You cannot be your own favorite.'),
  'person.favourites-full': msg('You can have up to {max} favorites. Remove one first.'),
  'person.cannot-post': msg('Task Doers cannot post tasks. Change your profile type to post one.'),
  'person.cannot-bid': msg('Task Creators cannot bid. Change your profile type to be a task doer.'),
  'person.bad-language': msg('Language must be a code such as en or es.'),

  'service.too-many': msg('A profile can list at most {max} services.'),
  'service.twice': msg('{category} is listed twice. Describe it in one service.'),
  'service.incomplete': msg('Each service needs a category and a rate.'),
  'service.gone': msg('{category} is no longer among your services. Add it again.'),

  'verification.too-few-title': msg('Insufficient documentation'),
  'verification.too-few': msg(
    'Please upload at least {least} forms of ID for background check verification.',
  ),
  'verification.no-provider-title': msg('Provider required'),
  'verification.no-provider': msg('Please select how you completed your background check.'),
  'verification.already-done': msg('You are already verified.'),
  'verification.already-pending': msg('Your documents are already under review.'),
  'verification.not-uploaded': msg('One of the documents has not been uploaded. Upload it, then submit.'),
  'verification.too-large': msg('A document can be at most 5 MB.'),

  'chat.not-found': msg('Conversation not found.'),
  'chat.message-not-found': msg('Message not found.'),
  'chat.to-self': msg('You cannot send a message to yourself.'),
  'chat.already-sent': msg('This message has already been sent.'),
  'chat.not-yours': msg('You can only list your own conversations.'),

  'report.self': msg('You cannot report yourself.'),
  'report.second': msg('You have already reported this, and it is waiting for an admin.'),
  'report.not-found': msg('Report not found.'),
  'report.already-resolved': msg('This report has already been resolved.'),
  'report.changed-since': msg(
    'It has been edited or reported again since you looked. Go back and read it again.',
  ),
  'report.stars': msg('{rating} of 5 stars'),

  'settings.incomplete': msg('Missing information: Please enter an email and select at least one topic.'),
  'settings.one-topic': msg('The only topic is {topic}.'),
  'settings.bad-mute': msg('A muted alert is a topic and a channel, such as bid:sms.'),
  'settings.bad-notification': msg('That is not the id of a notification.'),
  'settings.too-many-marks': msg('At most {max} can be marked at once.'),
  'settings.not-yours': msg('You can only read your own preferences.'),
  'settings.doers-only': msg('Notification settings are only available for Task Doers.'),

  'push.bad-key': msg('p256dh must be a P-256 public key, in base64.'),
  'push.bad-auth': msg('auth must be {bytes} bytes, in base64.'),
  'push.not-https': msg('endpoint must be an https:// address.'),
  'push.not-subscribed': msg('This device has no push subscription. Turn push on first.'),
  'push.unknown-service': msg(
    'This server does not send to the push service at {host}. Its operator can add it to PUSH_HOSTS.',
  ),
  'push.ended': msg("This device's subscription has ended. Turn push on again."),
  'push.no-key': msg('Reload the app while you have signal, then try again.'),
  'push.unreachable': msg('This browser could not reach its push service.'),
};
