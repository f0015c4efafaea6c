import { Navigate, useLocation, type To } from 'react-router-dom';

/** Replaces the address, unless the user has moved on: a page stays on screen while the next one loads. */
export function Redirect({ to }: { to: To }) {
  const { pathname } = useLocation();
  return location.pathname === pathname && <Navigate to={to} replace />;
}
