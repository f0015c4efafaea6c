import { expect, test } from 'vitest';
import { unblockSteps } from './unblock-steps';

const MAC_SAFARI = '(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.4 Safari/605.1.15';

test.each([
  ['Chrome', '(Windows NT 10.0) Chrome/140.0.0.0 Safari/537.36', 10],
  ['Edge', '(Windows NT 10.0) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0', 0],
  ['Firefox', '(X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0', 0],
  ['Firefox', '(Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0', 5],
  ['Android', '(Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36', 5],
  ['Samsung Internet', '(Linux; Android 10; K) SamsungBrowser/28.0 Chrome/130.0.0.0 Mobile Safari/537.36', 5],
  ['Safari', MAC_SAFARI, 0],
  ['iOS', MAC_SAFARI, 5],
  ['iOS', '(iPhone; CPU iPhone OS 18_4 like Mac OS X) Mobile/15E148 Safari/604.1', 5],
  [null, 'Unknown/1.0', 0],
])('the steps for %s go to %s', (name, userAgent, maxTouchPoints) => {
  expect(unblockSteps({ userAgent, maxTouchPoints }).name).toBe(name);
});
