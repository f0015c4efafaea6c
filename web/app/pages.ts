import type { ComponentType } from 'react';
import { lazyFrom, lazyNamed } from '../ui/loading/lazy-named';
import { loadTaskPage } from './navigation/next-page';
import { START_PATH } from './start-path';

/** Paths that share a page also share its state, so moving between them loses nothing typed. */
function page<Name extends string>(
  paths: string | string[],
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
) {
  const Component = lazyNamed(load, name);
  return { children: [paths].flat().map((path) => ({ path, Component })) };
}

/** For users who are signed in and have set up their profile. */
export const MEMBER_PAGES = [
  page('/browse-doers', () => import('../features/browse/directory-pages'), 'BrowseDoersPage'),
  page('/browse-creators', () => import('../features/browse/directory-pages'), 'BrowseCreatorsPage'),
  page('/profile/:id', () => import('../features/public-profile/public-profile-page'), 'PublicProfilePage'),
  page('/batch/:id', () => import('../features/batch/batch-page'), 'BatchPage'),
  page('/repeats/:id', () => import('../features/repeats/repeat-page'), 'RepeatPage'),
  page('/post-task', () => import('../features/post-task/post-task-page'), 'PostTaskPage'),
  page('/profile', () => import('../features/profile/profile-page'), 'ProfilePage'),
  { children: [{ path: '/task/:id', Component: lazyFrom(loadTaskPage) }] },
  page('/task/:id/pack', () => import('../features/packs/pack-page'), 'PackPage'),
  page('/task/:id/receipt', () => import('../features/receipt/receipt-page'), 'ReceiptPage'),
  page('/task/:id/report', () => import('../features/work-report/report-page'), 'ReportPage'),
  page('/templates', () => import('../features/templates/templates-page'), 'TemplatesPage'),
  page('/properties', () => import('../features/properties/properties-page'), 'PropertiesPage'),
  page('/properties/import', () => import('../features/properties/import-page'), 'ImportPage'),
  page('/properties/:id', () => import('../features/properties/property-page'), 'PropertyPage'),
  page('/properties/:id/compare', () => import('../features/properties/compare-page'), 'ComparePage'),
  page('/today', () => import('../features/today/today-page'), 'TodayPage'),
  page('/spending', () => import('../features/spending/spending-page'), 'SpendingPage'),
  page('/earnings', () => import('../features/earnings/earnings-page'), 'EarningsPage'),
  page('/agenda', () => import('./home-page'), 'ToToday'),
  page('/map', () => import('../features/map/map-page'), 'MapPage'),
  page('/bid/:id', () => import('../features/bid/bid-page'), 'BidPage'),
  page('/messages', () => import('../features/messages/messages-page'), 'MessagesPage'),
  page('/my-tasks-and-bids', () => import('../features/my-work/my-work-page'), 'MyWorkPage'),
  page('/my-tasks', () => import('../features/my-work/my-tasks'), 'MyTasksPage'),
  page('/my-bids', () => import('../features/my-work/my-bids'), 'MyBidsPage'),
  page('/notifications', () => import('../features/notifications/notifications-page'), 'NotificationsPage'),
  page('/settings', () => import('../features/account-settings/settings-page'), 'SettingsPage'),
  page('/test-settings', () => import('../features/diagnostics/diagnostics-page'), 'DiagnosticsPage'),
  page('/admin', () => import('../features/admin/admin-page'), 'AdminPage'),
];

export const SETUP_PAGES = [
  page('/profile-setup', () => import('../features/sign-in/profile-setup-page'), 'ProfileSetupPage'),
];

// Offline, the service worker answers /api/login and /api/logout with the app.
export const PUBLIC_PAGES = [
  page('/', () => import('./home-page'), 'HomePage'),
  page(['/help', '/help/:topic'], () => import('../features/help/help-page'), 'HelpPage'),
  page(['/terms', '/privacy'], () => import('../features/help/legal-page'), 'LegalPage'),
  page(['/login', '/signup', '/api/login'], () => import('../features/sign-in/login-page'), 'LoginPage'),
  page(['/logout', '/api/logout'], () => import('../features/sign-in/logout-page'), 'LogoutPage'),
  page('/invitation', () => import('../features/sign-in/password-link-pages'), 'InvitationPage'),
  page('/join-team', () => import('../features/sign-in/join-team-page'), 'JoinTeamPage'),
  page('/forgot-password', () => import('../features/sign-in/forgot-password-page'), 'ForgotPasswordPage'),
  page('/reset-password', () => import('../features/sign-in/password-link-pages'), 'ResetPasswordPage'),
  page('/confirm-email', () => import('../features/sign-in/confirm-email-page'), 'ConfirmEmailPage'),
  page('/t/:key', () => import('../features/task/shared-task-page'), 'SharedTaskPage'),
  page(
    '/p/:handle',
    () => import('../features/public-profile/published-profile-page'),
    'PublishedProfilePage',
  ),
  page('/join', () => import('../features/sign-in/join-page'), 'JoinPage'),
  page('/first-admin', () => import('../features/sign-in/first-admin-page'), 'FirstAdminPage'),
];

export const PAGE_PATHS = [
  START_PATH,
  ...[...MEMBER_PAGES, ...SETUP_PAGES, ...PUBLIC_PAGES].flatMap(({ children }) =>
    children.map(({ path }) => path),
  ),
];
