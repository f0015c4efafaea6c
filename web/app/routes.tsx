import { Outlet, Route, Routes } from 'react-router-dom';
import { useOptionalSession } from '../data/session';
import { Toaster } from '../ui/toaster';

function Gate() {
  return useOptionalSession()?.me && <Outlet />;
}

export function AppRoutes() {
  return (
    <main>
      <Routes>
        <Route element={<Gate />}></Route>
      </Routes>
      <Toaster />
    </main>
  );
}
