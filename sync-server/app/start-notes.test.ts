import { expect, test } from 'vitest';
import { readSettings } from '../platform/settings/settings';
import { startNotes } from './start-notes';

test.each([
  [{}, []],
  [{ PUBLIC_URL: 'https://tasks.example', TRUST_PROXY: 'true' }, []],
  [{ PUBLIC_URL: 'https://tasks.example' }, [/TRUST_PROXY is not set/]],
  [{ PUBLIC_URL: 'http://tasks.example/app' }, [/has the path \/app/]],
])('a start with %j', (env, doubts) => {
  expect(startNotes(readSettings(env), 'http://127.0.0.1:3000')).toEqual(
    [/^Email is not/, /^SMS is not/, ...doubts].map((note) => expect.stringMatching(note)),
  );
});
