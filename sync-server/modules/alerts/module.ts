import type { Services } from '../../sync/services';
import { defineModule } from '../define-module';
import type { Channels } from './channel';
import { deliver, type QueuedAlert } from './deliver';
import * as entities from './entities';
import { notifyMatches } from './matches';
import { notify } from './notify';
import { alertRoutes } from './routes';
import {
  retractBetween,
  retractFrom,
  retractMatches,
  retractQuotes,
  rewriteOffers,
  tidyAlerts,
} from './upkeep';

export const alertsModule = (openChannels: (services: Services) => Channels) =>
  defineModule({
    name: 'alerts',
    routes: alertRoutes,
    entities,
    subscribers(services) {
      const channels = openChannels(services);
      return {
        'alerts-raised': ({ alerts }) => notify(services, channels, alerts),
        'task-listed': ({ taskId, at }) => notifyMatches(services, channels, taskId, at),
        'task-edited': ({ taskId }) => rewriteOffers(services, taskId),
        'task-unlisted': ({ taskId }) => retractMatches(services, taskId),
        'task-taken-down': ({ taskId }) => retractQuotes(services, taskId),
        'message-taken-down': ({ messageId }) => retractQuotes(services, messageId),
        'person-blocked': ({ personId, byId }) => retractBetween(services, personId, byId),
        'person-suspended': ({ personId }) => retractFrom(services, personId),
        'account-deleted': ({ personId }) => retractFrom(services, personId),
      };
    },
    senders: (services) => ({
      deliver: (alert: QueuedAlert) => deliver(services, openChannels(services), alert),
    }),
    tidy: tidyAlerts,
  });
