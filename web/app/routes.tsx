import { Outlet, useRoutes, type RouteObject } from 'react-router-dom';
import { useReadOnArrival } from '../domain/alerts/use-read-on-arrival';
import { BrowsePage } from '../features/browse/browse-page';
import { LoadDescriptors, useDescriptors } from '../mutations/descriptor';
import { loaderOf } from '../ui/lazy-named';
import { Gate, OnboardedGate } from './gate';
import { NotFoundPage } from './not-found-page';
import { MEMBER_PAGES, PUBLIC_PAGES, SETUP_PAGES, START_PATH } from './pages';
import { Shell } from './shell/shell';

const loadDescriptors = loaderOf(() => import('../registry/descriptors'), 'DESCRIPTORS');

/** Loads the descriptors beside a page, so that nothing which appears on it later has to wait for them. */
function BesidePage() {
  useDescriptors();
  useReadOnArrival();
  return null;
}

const described = (children: RouteObject[]): RouteObject => ({
  element: (
    <>
      <BesidePage />
      <Outlet />
    </>
  ),
  children,
});

const ROUTES: RouteObject[] = [
  {
    Component: Shell,
    children: [
      {
        Component: Gate,
        children: [
          {
            Component: OnboardedGate,
            children: [{ path: START_PATH, Component: BrowsePage }, described(MEMBER_PAGES)],
          },
          described(SETUP_PAGES),
        ],
      },
      ...PUBLIC_PAGES,
      { path: '*', Component: NotFoundPage },
    ],
  },
];

export function AppRoutes() {
  return <LoadDescriptors value={loadDescriptors}>{useRoutes(ROUTES)}</LoadDescriptors>;
}
