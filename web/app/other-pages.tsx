import { Outlet, useRoutes, type RouteObject } from 'react-router-dom';
import { useReadOnArrival } from '../domain/alerts/use-read-on-arrival';
import { useDescriptors } from '../mutations/descriptor';
import { Gate } from './gate';
import { NotFoundPage } from './not-found-page';
import { MEMBER_PAGES, PUBLIC_PAGES, SETUP_PAGES } from './pages';

/** Loads the descriptors beside a page, so that nothing which appears on it later has to wait for them. */
function BesidePage() {
  useDescriptors();
  useReadOnArrival();
  return null;
}

const gated = (children: RouteObject[], forSetup = false): RouteObject => ({
  element: (
    <Gate forSetup={forSetup}>
      <BesidePage />
      <Outlet />
    </Gate>
  ),
  children,
});

const ROUTES: RouteObject[] = [
  gated(MEMBER_PAGES),
  gated(SETUP_PAGES, true),
  ...PUBLIC_PAGES,
  { path: '*', Component: NotFoundPage },
];

/** Every page but the one that the app opens on. */
export const OtherPages = () => useRoutes(ROUTES);
