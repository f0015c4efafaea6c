import { boolean, instant, key, nullable, reference, text } from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const SeriesEntity = tableEntity('series', {
  name: 'Series',
  properties: {
    id: key(),
    creatorId: { ...reference('creator_id', 'Profile'), index: true },
    title: text(),
    repeat: text(),
    offerToLastDoer: boolean(),
    invitedDoerId: { ...nullable(text()), index: true },
    lastTaskId: text(),
    lastDoerId: { ...nullable(text()), index: true },
    timeZone: text(),
    startedAt: instant(),
    nextAt: { ...nullable(instant()), index: true },
    stoppedBecause: text(),
  },
});
