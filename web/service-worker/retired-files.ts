import { getCacheKeyForURL } from 'workbox-precaching';

const RETIRED = 'retired-files';

export const isBuiltFile = ({ origin, pathname }: URL) =>
  origin === location.origin && pathname.startsWith('/assets/');

/** Before this release takes over: tabs that stay on the last one will still ask for its screens. */
export async function keepRetiredFiles(): Promise<void> {
  await caches.delete(RETIRED);
  const name = (await caches.keys()).find((one) => one.includes('-precache-'));
  if (!name) return;
  const [precache, retired] = await Promise.all([caches.open(name), caches.open(RETIRED)]);
  for (const request of await precache.keys()) {
    const url = new URL(request.url);
    const response = isBuiltFile(url) && !getCacheKeyForURL(url.pathname) && (await precache.match(request));
    if (response) await retired.put(url.pathname, response);
  }
}

export async function retiredOrFetched(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: RETIRED, ignoreVary: true })) ?? fetch(request);
}
