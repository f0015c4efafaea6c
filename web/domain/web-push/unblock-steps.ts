import { t } from '../../words/t';

const SITE_ICON = 'Select the icon to the left of the address.';

// The first match wins, since nearly every browser also claims to be Chrome or Safari.
const BROWSERS: { sign: RegExp; name: string; steps: string[] }[] = [
  {
    sign: /iPhone|iPad/,
    name: 'iOS',
    steps: ['Open the Settings app, then Notifications.', 'Choose this app.', 'Turn on Allow Notifications.'],
  },
  {
    sign: /SamsungBrowser\//,
    name: 'Samsung Internet',
    steps: [
      'Open Settings from the menu.',
      'Choose Sites and downloads, then Notifications.',
      'Turn on this site.',
    ],
  },
  {
    sign: /Android.*Firefox\//,
    name: 'Firefox',
    steps: [SITE_ICON, 'Beside Notification, tap Blocked so that it says Allowed.'],
  },
  {
    sign: /Android/,
    name: 'Android',
    steps: [
      `${SITE_ICON} In the installed app, hold its icon and choose App info.`,
      'Open Permissions or Notifications.',
      'Allow notifications.',
    ],
  },
  {
    sign: /Firefox\//,
    name: 'Firefox',
    steps: [SITE_ICON, 'Beside Send notifications, clear Blocked.', 'Turn push on here.'],
  },
  {
    sign: /Edg\//,
    name: 'Edge',
    steps: [SITE_ICON, 'Open Permissions for this site.', 'Set Notifications to Allow.'],
  },
  {
    sign: /Chrom(e|ium)\//,
    name: 'Chrome',
    steps: [SITE_ICON, 'Open Site settings.', 'Set Notifications to Allow.'],
  },
  {
    sign: /Safari\//,
    name: 'Safari',
    steps: [
      'Open Settings from the Safari menu.',
      'Choose Websites, then Notifications.',
      'Set this site to Allow.',
    ],
  },
];

const ANY = { name: 'your browser', steps: ['Open its settings for this site.', 'Allow notifications.'] };

/** How to allow notifications again. An iPad claims to be a Mac, but has a touch screen. */
export function unblockSteps({ userAgent, maxTouchPoints }: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>) {
  const claimed = maxTouchPoints ? userAgent.replace(t('Macintosh'), 'iPad') : userAgent;
  return BROWSERS.find(({ sign }) => sign.test(claimed)) ?? ANY;
}
