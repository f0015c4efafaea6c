import { Suspense, useCallback, useEffect, useState, type ComponentType } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../words/t';
import { toast } from '../overlays/toast';
import type { DialogControl } from '../overlays/use-dialog';
import { ErrorBoundary } from './error-boundary';
import { NOT_LOADED } from './error-page';

/** The state of a dialog or panel of the shell, which closes when a link in it is followed. */
export function useOverlay(): DialogControl & { show: () => void } {
  const { key } = useLocation();
  const [open, setOpen] = useState(false);
  const [at, setAt] = useState(key);
  if (at !== key) {
    setAt(key);
    setOpen(false);
  }
  return {
    open,
    show: useCallback(() => setOpen(true), []),
    onClose: useCallback(() => setOpen(false), []),
  };
}

/** Mounts a lazy overlay when it is first opened, which keeps Headless UI out of the first download. */
export function OnDemand<Given extends object>({
  overlay: Overlay,
  given,
  open,
  onClose,
}: DialogControl & { overlay: ComponentType<DialogControl & Given>; given?: Given }) {
  const [wanted, setWanted] = useState(false);
  if (open && !wanted) setWanted(true);
  if (!wanted) return null;
  return (
    <ErrorBoundary fallback={() => open && <OfferReload onClose={onClose} />}>
      <Suspense>
        <Overlay {...(given as Given)} open={open} onClose={onClose} />
      </Suspense>
    </ErrorBoundary>
  );
}

export function OfferReload({ onClose }: Pick<DialogControl, 'onClose'>) {
  useEffect(() => {
    toast({
      title: t(NOT_LOADED.title),
      description: t(NOT_LOADED.text),
      tone: 'warning',
      action: { label: t('Reload'), onClick: () => location.reload() },
    });
    onClose();
  }, [onClose]);
  return null;
}
