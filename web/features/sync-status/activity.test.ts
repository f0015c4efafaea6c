import { expect, test } from 'vitest';
import { activityOf } from './activity';

const FULL = { serverFull: true };

test.each([
  ['nothing', {}, 'online'],
  ['a message', { waiting: [{}] }, 'sending'],
  ['a file', { waitingUploads: [{}] }, 'sending'],
  ['a slow file', { waitingUploads: [{}], uploadingSlowly: true }, 'sendingSlowly'],
  ['a file that the server has no room for', { waitingUploads: [FULL] }, 'noRoom'],
  ['that file and a message', { waiting: [{}], waitingUploads: [FULL] }, 'sending'],
])('with %s waiting', (_, work, activity) => {
  expect(activityOf({ waiting: [], waitingUploads: [], ...work })).toBe(activity);
});
