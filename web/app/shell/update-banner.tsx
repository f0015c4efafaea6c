import { X } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { Button, IconButton } from '../../ui/button';
import { Banner } from '../../ui/banner';
import { currentUpdate, subscribeToUpdates } from './updates';

export function UpdateBanner() {
  const update = useSyncExternalStore(subscribeToUpdates, currentUpdate);
  const [postponed, setPostponed] = useState<typeof update>(null);
  if (!update || update === postponed) return null;
  return (
    <Banner
      tone="brand"
      actions={
        <>
          <Button size="sm" onClick={update}>
            Reload
          </Button>
          <IconButton icon={X} label="Later" className="-me-2" onClick={() => setPostponed(() => update)} />
        </>
      }
    >
      <strong className="font-semibold">A new version is ready.</strong>
    </Banner>
  );
}
