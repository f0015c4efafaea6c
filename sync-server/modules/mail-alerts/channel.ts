import { EMAIL_PREFERENCES_PATH, emailStateOf } from '../../../shared/domain/alert-settings/email';
import { alertAddressOf, TOPICS } from '../../../shared/domain/alert-settings/settings';
import { headline, type Notification } from '../../../shared/domain/alerts/notification';
import type { Profile } from '../../../shared/domain/people/profile';
import type { Letter } from '../../channels/mail/letter';
import { hasMail } from '../../platform/settings/mail';
import type { Services } from '../../sync/services';
import { linkInMail, QUEUES, sendMail } from '../account-mail/send';
import type { Channel } from '../alerts/channel';
import { unsubscribePath } from './unsubscribe';

const isReachable = (person: Profile) => emailStateOf(person) === 'confirmed';

function alertLetter(services: Services, notification: Notification, unsubscribeUrl: string): Letter {
  const { topic, taskId, body, path } = notification;
  const { PRODUCT_NAME } = services.settings;
  const heading = headline(notification);
  const label = topic === 'message' ? 'Read and reply' : taskId ? 'View the task' : `Open ${PRODUCT_NAME}`;
  return {
    subject: taskId ? `${heading}: ${body}` : heading,
    heading,
    body,
    action: { label, url: linkInMail(services, path) },
    footnote: `You get this because “${TOPICS[topic]}” is on in your ${PRODUCT_NAME} email alerts.`,
    footLinks: [
      { label: 'Choose your alerts', url: linkInMail(services, EMAIL_PREFERENCES_PATH) },
      { label: 'Unsubscribe', url: unsubscribeUrl },
    ],
  };
}

export function emailChannel(services: Services): Channel | null {
  if (!hasMail(services.settings)) return null;
  return {
    messageDelayMs: services.settings.MESSAGE_ALERT_DELAY_SECONDS * 1000,
    findTargets: () =>
      Promise.resolve((person) => (isReachable(person) ? [{ id: 'mail', queue: QUEUES.alerts }] : [])),
    async send({ deliveryId, notification, person }) {
      if (!isReachable(person)) return { status: 'skipped' };
      const unsubscribeUrl = linkInMail(services, unsubscribePath(services, person));
      const letter = alertLetter(services, notification, unsubscribeUrl);
      return sendMail(services, {
        deliveryId,
        userId: person.id,
        to: alertAddressOf(person),
        letter,
        unsubscribeUrl,
      });
    },
  };
}
