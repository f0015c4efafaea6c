import { expect, it } from 'vitest';
import { linksIn } from './links';

it.each([
  ['See https://example.com/a?b=1#c.', ['https://example.com/a?b=1#c']],
  ['(www.example.com/a), or HTTP://EXAMPLE.ORG!', ['https://www.example.com/a', 'http://example.org/']],
  ['example.com/Roof_(part), then', ['https://example.com/Roof_(part)']],
  ['“https://example.com:8443/é”', ['https://example.com:8443/%C3%A9']],
  ['見てhttps://example.com/a。', ['https://example.com/a']],
  ['https://example.com/\u202efdp.exe', ['https://example.com/']],
  ['javascript:alert(1) data:text/html,x file:///etc/hosts', []],
  ['https://bank.example@evil.example/ https://ex\u0430mple.com https://0x7f.1/', []],
  ['pat@example.com, pat.net@example.org, report.pdf, done.Next, www. and https://', []],
])('%j links to %j, and keeps its text', (text, hrefs) => {
  const pieces = linksIn(text);
  expect(pieces.flatMap(({ href }) => href ?? [])).toEqual(hrefs);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
});
