import { HomeScreenSteps } from './home-screen-steps';
import { Dialog } from '../../ui/dialog';
import type { OverlayProps } from '../../ui/on-demand';

export function InstallSteps(overlay: OverlayProps) {
  return (
    <Dialog {...overlay} size="sm" title="Install app">
      <HomeScreenSteps />
    </Dialog>
  );
}
