import { msg, type Message } from '../../../shared/values/words/message';

const SITE_ICON = msg('Select the icon to the left of the address.');

/* eslint-disable words/through-catalogue -- A browser has one name in every language. */
// The first match wins, since nearly every browser also claims to be Chrome or Safari.
const BROWSERS: { sign: RegExp; name: string; steps: Message[] }[] = [
  {
    sign: /iPhone|iPad/,
    name: 'iOS',
    steps: [
      msg('Open the Settings app, then Notifications.'),
      msg('Choose this app.'),
      msg('Turn on Allow Notifications.'),
    ],
  },
  {
    sign: /SamsungBrowser\//,
    name: 'Samsung Internet',
    steps: [
      msg('Open Settings from the menu.'),
      msg('Choose Sites and downloads, then Notifications.'),
      msg('Turn on this site.'),
    ],
  },
  {
    sign: /Android.*Firefox\//,
    name: 'Firefox',
    steps: [SITE_ICON, msg('Beside Notification, tap Blocked so that it says Allowed.')],
  },
  {
    sign: /Android/,
    name: 'Android',
    steps: [
      msg(
        'Select the icon to the left of the address. In the installed app, hold its icon and choose App info.',
      ),
      msg('Open Permissions or Notifications.'),
      msg('Allow notifications.'),
    ],
  },
  {
    sign: /Firefox\//,
    name: 'Firefox',
    steps: [SITE_ICON, msg('Beside Send notifications, clear Blocked.'), msg('Turn push on here.')],
  },
  {
    sign: /Edg\//,
    name: 'Edge',
    steps: [SITE_ICON, msg('Open Permissions for this site.'), msg('Set Notifications to Allow.')],
  },
  {
    sign: /Chrom(e|ium)\//,
    name: 'Chrome',
    steps: [SITE_ICON, msg('Open Site settings.'), msg('Set Notifications to Allow.')],
  },
  {
    sign: /Safari\//,
    name: 'Safari',
    steps: [
      msg('Open Settings from the Safari menu.'),
      msg('Choose Websites, then Notifications.'),
      msg('Set this site to Allow.'),
    ],
  },
];

/* eslint-enable words/through-catalogue */

const ANY = { name: null, steps: [msg('Open its settings for this site.'), msg('Allow notifications.')] };

/** How to allow notifications again. An iPad claims to be a Mac, but has a touch screen. */
export function unblockSteps({ userAgent, maxTouchPoints }: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>) {
  const claimed = maxTouchPoints ? userAgent.replace(/Macintosh/, 'iPad') : userAgent;
  return BROWSERS.find(({ sign }) => sign.test(claimed)) ?? ANY;
}
