import Bowser from 'bowser';

const SHORTER = new Map([
  ['Microsoft Edge', 'Edge'],
  ['Samsung Internet for Android', 'Samsung Internet'],
  ['Chrome OS', 'ChromeOS'],
]);

const shown = (name?: string) => (name ? (SHORTER.get(name) ?? name) : null);

export function readUserAgent(userAgent: string) {
  // Bowser throws on an empty one.
  const { browser, os, platform } = Bowser.parse(userAgent || ' ');
  return { browser: shown(browser.name), system: shown(os.name === 'iOS' ? platform.model : os.name) };
}
