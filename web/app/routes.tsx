import { useRoutes, type RouteObject } from 'react-router-dom';
import { BrowsePage } from '../features/browse/browse-page';
import { DescriptorsContext } from '../mutations/descriptor';
import { DESCRIPTORS } from '../registry/descriptors';
import { Gate, OnboardedGate } from './gate';
import { NotFoundPage } from './not-found-page';
import { MEMBER_PAGES, PUBLIC_PAGES, SETUP_PAGES, START_PATH } from './pages';
import { Shell } from './shell/shell';

const ROUTES: RouteObject[] = [
  {
    Component: Shell,
    children: [
      {
        Component: Gate,
        children: [
          {
            Component: OnboardedGate,
            children: [{ path: START_PATH, Component: BrowsePage }, ...MEMBER_PAGES],
          },
          ...SETUP_PAGES,
        ],
      },
      ...PUBLIC_PAGES,
      { path: '*', Component: NotFoundPage },
    ],
  },
];

export function AppRoutes() {
  return <DescriptorsContext value={DESCRIPTORS}>{useRoutes(ROUTES)}</DescriptorsContext>;
}
