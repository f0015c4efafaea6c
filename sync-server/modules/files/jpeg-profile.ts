const APP2 = 0xffe2;
/** The segment's name, then "part 1 of 1". */
const LABEL = Buffer.from('ICC_PROFILE\0\x01\x01', 'latin1');

/** Labels a JPEG with the profile that its pixels are already in. sharp can only convert to a profile. */
export function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const length = 2 + LABEL.length + profile.length;
  // A camera's profile is under 1 kB, and a segment holds 64.
  if (length > 0xffff) return jpeg;
  const header = Buffer.alloc(4);
  header.writeUInt16BE(APP2, 0);
  header.writeUInt16BE(length, 2);
  return Buffer.concat([jpeg.subarray(0, 2), header, LABEL, profile, jpeg.subarray(2)]);
}
