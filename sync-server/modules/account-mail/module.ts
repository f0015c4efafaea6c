import { attempt } from '../../channels/delivery/attempt';
import { defineModule } from '../define-module';
import { sendLink, type QueuedMail } from './account-mail';

export const accountMailModule = defineModule({
  name: 'account-mail',
  senders: (services) => ({
    'account-mail': (mail: QueuedMail) => attempt(services, mail, () => sendLink(services, mail)),
  }),
});
