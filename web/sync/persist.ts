/** Asks the browser not to clear unsent work and job packs when it is short of space. Plain http and WebKitGTK cannot. */
export function askToPersist(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}
