import { Outlet, useLocation, useRoutes, type RouteObject } from 'react-router-dom';
import { useReadOnArrival } from '../domain/alerts/use-read-on-arrival';
import { TakeRole } from '../domain/public-pages/take-role';
import { isOwnersPage, OwnerOnly } from '../domain/teams/owner-only';
import { useDescriptors } from '../mutations/descriptor';
import { useAccount } from '../session/account';
import { Gate } from './gate';
import { NotFoundPage } from './not-found-page';
import { MEMBER_PAGES, PUBLIC_PAGES, SETUP_PAGES } from './pages';

/** Loads the descriptors beside a page, so that nothing which appears on it later has to wait for them. */
function BesidePage() {
  useDescriptors();
  useReadOnArrival();
  return null;
}

function AllowedPage() {
  const { pathname, search } = useLocation();
  return useAccount().actingFor && isOwnersPage(pathname + search) ? <OwnerOnly /> : <Outlet />;
}

/** `?as=` comes from a public page's Bid or Hire, and stands in for the set-up screen. */
function Gated({ forSetup }: { forSetup: boolean }) {
  const asked = new URLSearchParams(useLocation().search).get('as');
  const role = asked === 'doer' || asked === 'creator' ? asked : null;
  return (
    <Gate forSetup={forSetup || role !== null}>
      <BesidePage />
      {role ? <TakeRole role={role} /> : <AllowedPage />}
    </Gate>
  );
}

const gated = (children: RouteObject[], forSetup = false): RouteObject => ({
  element: <Gated forSetup={forSetup} />,
  children,
});

const sectionOf = (path: string) => path.split('/')[1]?.toLowerCase();

/** Every page but the one that the app opens on. */
export function OtherPages() {
  const section = sectionOf(useLocation().pathname);
  // The router compiles and ranks every path that it is given, at each render.
  const near = (pages: typeof PUBLIC_PAGES) =>
    pages.filter(({ children }) => children.some(({ path }) => sectionOf(path) === section));
  return useRoutes([
    gated(near(MEMBER_PAGES)),
    gated(near(SETUP_PAGES), true),
    ...near(PUBLIC_PAGES),
    { path: '*', Component: NotFoundPage },
  ]);
}
