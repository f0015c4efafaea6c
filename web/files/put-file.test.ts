import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Unreachable } from '../http/http';
import { putWithProgress, STALL_MS } from './put-file';

let request;

beforeEach(() => {
  vi.useFakeTimers();
  // Node has no XMLHttpRequest.
  request = { upload: {}, status: 0, open() {}, send() {}, abort: () => request.onloadend() };
  vi.stubGlobal('XMLHttpRequest', function () {
    return request;
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const put = (onProgress = () => {}) =>
  putWithProgress(new AbortController().signal)('/file', new ArrayBuffer(100), onProgress);

test('an upload that keeps moving is never timed out', async () => {
  const onProgress = vi.fn();
  const answer = put(onProgress);
  for (let loaded = 1; loaded <= 100; loaded++) {
    vi.advanceTimersByTime(STALL_MS - 1);
    request.upload.onprogress({ loaded });
  }
  vi.advanceTimersByTime(2 * STALL_MS);
  Object.assign(request, { status: 200, responseText: '{}' }).onloadend();
  expect(await answer).toEqual({ status: 200, text: '{}' });
  expect(onProgress).toHaveBeenNthCalledWith(50, 0.5);
});

test('an upload that stalls is given up', async () => {
  const answer = put();
  request.upload.onprogress({ loaded: 1 });
  vi.advanceTimersByTime(STALL_MS);
  await expect(answer).rejects.toThrow(Unreachable);
});
