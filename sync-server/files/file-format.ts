const SIGNATURES = [
  ['image', /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*)/s],
  // HEIC and AVIF share their container with videos, and differ from them by brand.
  ['image', /^.{4}ftyp(hei[cx]|hev[cx]|mif1|msf1|avi[fs])/s],
  ['pdf', /^(\xef\xbb\xbf)?\s*%PDF-/],
  ['svg', /^(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]/is],
  ['video', /^.{4}ftyp(isom|iso\d|mp4\d|qt {2}|M4V|3gp)/s],
] as const;

/** Told from the first bytes, so that no decoder sees a format that is not accepted. */
export function fileFormat(bytes: Buffer) {
  const start = bytes.toString('latin1', 0, 1024);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
