import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { Device } from '../store/device';
import '../ui/theme.css';
import { AccountProvider } from './account-provider';
import { AppRoutes } from './routes';
import { SessionProvider } from './session-provider';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

createRoot(root).render(
  <StrictMode>
    <BrowserRouter>
      <AccountProvider device={new Device()}>
        <SessionProvider>
          <AppRoutes />
        </SessionProvider>
      </AccountProvider>
    </BrowserRouter>
  </StrictMode>,
);
