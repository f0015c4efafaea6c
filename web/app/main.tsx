import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { watchInstallOffer } from '../domain/install/install-offer';
import { Device } from '../replica/device';
import { loadLater, noteFirstScreen } from '../ui/browser/first-screen';
import { ErrorBoundary } from '../ui/loading/error-boundary';
import { errorPage } from '../ui/loading/error-page';
import { loadFirstWords } from '../words/language';
import { AccountProvider } from './account-provider';
import { readFirstScreen } from './read-first-screen';
import { AppRoutes } from './routes';
import { SessionProvider } from './session-provider';
import { afterFirstDownload } from './start-sync';
import '../ui/look/theme.css';

/** The rest of the app waits no longer than this for the first cards. */
const FIRST_SCREEN_MS = 4000;

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

const device = new Device();
// Storage was wiped. A fresh start asks the server whose cookie this is.
device.onDeleted = () => location.reload();

// Without its catalogue, the page is in English.
void Promise.allSettled([readFirstScreen(device), loadFirstWords()]).then(() =>
  createRoot(root).render(
    <StrictMode>
      <ErrorBoundary fallback={errorPage}>
        <BrowserRouter>
          <AccountProvider device={device}>
            <SessionProvider>
              <AppRoutes />
            </SessionProvider>
          </AccountProvider>
        </BrowserRouter>
      </ErrorBoundary>
    </StrictMode>,
  ),
);

setTimeout(noteFirstScreen, FIRST_SCREEN_MS);
watchInstallOffer();
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  loadLater(() => import('./shell/updates'))
    .then(({ startServiceWorker }) => afterFirstDownload().then(startServiceWorker))
    .catch((error: unknown) => console.warn('The app will not open offline.', error));
}
