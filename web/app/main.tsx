import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { watchInstallOffer } from '../domain/install/use-install';
import { Device } from '../replica/device';
import { ErrorBoundary } from '../ui/error-boundary';
import { errorPage } from '../ui/error-page';
import { AccountProvider } from './account-provider';
import { AppRoutes } from './routes';
import { SessionProvider } from './session-provider';
import { startServiceWorker } from './shell/updates';
import '../ui/theme.css';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

const device = new Device();
// Storage was wiped. A fresh start asks the server whose cookie this is.
device.onDeleted = () => location.reload();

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
);

watchInstallOffer();
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  startServiceWorker().catch((error: unknown) => console.warn('The app will not open offline.', error));
}
