import { X } from 'lucide-react';
import { useState } from 'react';
import { Banner } from '../../ui/banner';
import { useStore } from '../../ui/browser/store';
import { Button, IconButton } from '../../ui/button';
import { t } from '../../words/t';
import { offeredUpdate, takeUpdate } from './updates';

export function UpdateBanner() {
  const update = useStore(offeredUpdate);
  const [postponed, setPostponed] = useState<typeof update>(null);
  const [taking, setTaking] = useState(false);
  if (!update || update === postponed) return null;
  const { required } = update;

  function take() {
    setTaking(true);
    void takeUpdate();
  }

  return (
    <Banner
      tone={required ? 'warning' : 'brand'}
      actions={
        <>
          <Button size="sm" busy={taking} onClick={take}>
            {required ? t('Update') : t('Reload')}
          </Button>
          {!required && (
            <IconButton icon={X} label={t('Later')} className="-me-2" onClick={() => setPostponed(update)} />
          )}
        </>
      }
    >
      <strong className="font-semibold">
        {required ? t('Update the app to keep syncing.') : t('A new version is ready.')}
      </strong>
      {required && ` ${t('Your work is saved on this device, and sends after the update.')}`}
    </Banner>
  );
}
