/** Asks the browser not to clear unsent work and job packs when it is short of space. Plain http cannot ask. */
export function askToPersist(): void {
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
}
