import { msg } from '../../../shared/values/words/message';
import { hasBackgroundSync } from '../../sync/background';
import { t } from '../../words/t';

const WHILE_OPEN = msg('Waiting work is sent while the app is open, or the next time you open it.');

/** What this browser does about waiting work once the app is closed. */
export function browserLimits(): string {
  if (!isSecureContext) {
    return `${t('This address is plain http, so the app cannot be installed, open without signal or send while closed.')} ${t(WHILE_OPEN)}`;
  }
  if (!('serviceWorker' in navigator) || !navigator.serviceWorker.controller) {
    return `${t('The app is not stored in this browser at the moment, so it may not open without signal.')} ${t(WHILE_OPEN)}`;
  }
  return hasBackgroundSync()
    ? t(
        'This browser can send waiting work after you close the app, as long as the browser itself is running and allows background sync.',
      )
    : `${t('This browser cannot send while the app is closed.')} ${t(WHILE_OPEN)}`;
}
