import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'];
const MACOS_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

// The first four draw the browser's own toolbar in renderers that cost more than a page of the app. The flag
// replaces Playwright's, so the rest repeat what it turns off to keep navigation steady and the network quiet.
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH) {
    if (!existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names no file: ${CHROMIUM_PATH}`);
    return CHROMIUM_PATH;
  }
  return [...PROGRAM_NAMES.flatMap(onPath), ...MACOS_APPS, chromium.executablePath()].find(existsSync);
}

/**
 * The same engine without the browser around it, at about half the cost. It has no notifications and no
 * Background Sync, and finds every page installable.
 */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM_PATH ? undefined : onPath('chromium-headless-shell').find(existsSync);
}

/** For `launch` and `launchPersistentContext` alike. */
export function chromiumLaunchOptions(executablePath = findChromium(), unused = UNUSED_FEATURES) {
  if (!executablePath) {
    throw new Error(
      'No Chromium or Chrome was found. `npm test` installs one; CHROMIUM_PATH names your own.',
    );
  }
  // Playwright itself turns off background networking, updates and the sandbox.
  return {
    executablePath,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${unused.join()}`],
  };
}

/**
 * For journeys, whose pages live too briefly to repay the optimising compilers, frequent collections, or code and
 * renderers that are made ahead of need. The benchmarks keep the browser as users have it.
 */
export function journeyLaunchOptions(executablePath?: string) {
  const unused = [...UNUSED_FEATURES, 'SpareRendererForSitePerProcess', 'PartitionAllocBackupRefPtr'];
  const options = chromiumLaunchOptions(executablePath, unused);
  options.args.push(
    '--js-flags=--no-opt --no-maglev --max-lazy --no-flush-bytecode --single-threaded-gc --min-semi-space-size=32',
    '--in-process-gpu',
    '--disable-software-rasterizer',
    // This too replaces Playwright's flag, so the last two repeat it.
    '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies',
  );
  return options;
}
