type Names = [name: string, sign: RegExp][];

// The first match wins: nearly every browser also claims to be Chrome or Safari, and Android to be Linux.
const BROWSERS: Names = [
  ['Edge', /Edg(e|A|iOS)?\//],
  ['Opera', /OPR\/|OPT\//],
  ['Samsung Internet', /SamsungBrowser\//],
  ['Firefox', /Firefox\/|FxiOS\//],
  ['Chrome', /Chrom(e|ium)\/|CriOS\//],
  ['Safari', /Safari\/|Mobile\//],
];

const SYSTEMS: Names = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
  ['ChromeOS', /CrOS/],
  ['Windows', /Windows/],
  ['macOS', /Macintosh/],
  ['Linux', /Linux/],
];

export function readUserAgent(userAgent: string) {
  const among = (names: Names) => names.find(([, sign]) => sign.test(userAgent))?.[0] ?? null;
  return { browser: among(BROWSERS), system: among(SYSTEMS) };
}
