import { HardDrive } from 'lucide-react';
import { measureRoom, ROOMY } from '../../../files/room';
import { createStore, useStore } from '../../../ui/browser/store';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/overlays/toast';
import { t } from '../../../words/t';

/** About how many more photos fit on this device, up to `ROOMY`. */
const room = createStore(ROOMY);

let addedSinceTrial = Infinity;

async function measure(): Promise<void> {
  addedSinceTrial = 0;
  room.set(await measureRoom().catch(() => ROOMY));
}

const roomWords = (count: number) =>
  t(
    '{count, plural, =0 {This device has no room for more photos} one {This device has room for about # more photo} other {This device has room for about # more photos}}',
    { count },
  );

const advice = () =>
  t('Delete videos, downloads or apps that you do not need. What you have recorded is saved.');

/** A trial writes to the disk, so the next is due only when a third of the known room has been used. */
export async function watchRoom(added: number): Promise<void> {
  addedSinceTrial += added;
  if (addedSinceTrial < room.get() / 3) return;
  await measure();
  // The notice is at the head of the report, and the doer may be far below it.
  if (added && room.get() < ROOMY)
    toast({ title: roomWords(room.get()), description: advice(), tone: 'warning' });
}

export function RoomNotice() {
  const count = useStore(room);
  if (count >= ROOMY) return null;
  const again = (
    <Button variant="secondary" size="sm" onClick={() => void measure()}>
      {t('Check Again')}
    </Button>
  );
  return (
    <Notice tone="warning" icon={HardDrive} title={roomWords(count)} actions={again}>
      {advice()}
    </Notice>
  );
}
