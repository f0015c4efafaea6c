import { expect, onTestFinished, test, vi } from 'vitest';
import { browserFetch } from './http';

test('a request asks for the page’s language, and keeps its own headers', async () => {
  const fetch = vi.fn(() => Promise.resolve(new Response()));
  vi.stubGlobal('fetch', fetch).stubGlobal('document', { documentElement: { lang: 'es' } });
  onTestFinished(() => void vi.unstubAllGlobals());
  await browserFetch('/api/config', { headers: { Range: 'bytes=5-' } });
  expect(fetch).toHaveBeenCalledWith('/api/config', {
    headers: { range: 'bytes=5-', 'accept-language': 'es' },
  });
});
