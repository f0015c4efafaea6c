/** In hex. A page on plain http has no `crypto.subtle`. */
export async function sha256Of(bytes: ArrayBuffer): Promise<string> {
  const digest = (crypto as Partial<Crypto>).subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : (await import('@noble/hashes/sha256')).sha256(new Uint8Array(bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
