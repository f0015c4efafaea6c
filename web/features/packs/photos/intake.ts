import type { AgreementView } from '../../../../shared/domain/hires/agreement';
import { REPORT_LIMITS } from '../../../../shared/domain/work-reports/limits';
import { addPhotosInput } from '../../../../shared/domain/work-reports/report-inputs';
import type { ReportItem, ReportPhoto } from '../../../../shared/domain/work-reports/report-item';
import type { WorkReport } from '../../../../shared/domain/work-reports/work-report';
import { isRefused } from '../../../../shared/values/refusals/refusal';
import type { Instant } from '../../../../shared/values/time/time';
import { storeFile } from '../../../domain/files/store-file';
import type { Attaching } from '../../../domain/files/use-attaching';
import { jobInput } from '../../../domain/hires/job-parties';
import { itemName } from '../../../domain/work-reports/item-words';
import { readReport } from '../../../domain/work-reports/read-report';
import type { useSend } from '../../../mutations/use-send';
import type { Replica } from '../../../replica/replica';
import { createStore, useStore } from '../../../ui/browser/store';
import { loaderOf } from '../../../ui/loading/lazy-named';
import { toast } from '../../../ui/overlays/toast';
import { t } from '../../../words/t';
import { aboutItem } from '../filling/filling';
import { watchRoom } from './room';

const loadTakenAtOf = loaderOf(() => import('./taken-at'), 'takenAtOf');

/** About as much of a pick as closing the app loses. */
const SAVE_MS = 1000;

export interface Intake extends Pick<Attaching, 'preparing' | 'problems'> {
  /** What the last pick had beyond the limit. */
  overLimit: string;
}

export const NO_INTAKE: Intake = { preparing: 0, problems: [], overLimit: '' };

/** By each item's `entryId`. It is outside React, since a pick goes on when the doer moves to the next room. */
export const intakes = createStore<Record<string, Intake>>({});

/** How many picked photos are not in the report yet. */
export function usePhotosToCome({ items }: WorkReport): number {
  const picks = useStore(intakes);
  return items.reduce((total, { entryId }) => total + (picks[entryId]?.preparing ?? 0), 0);
}

function update({ entryId }: ReportItem, change: (intake: Intake) => Partial<Intake>) {
  const intake = intakes.get()[entryId] ?? NO_INTAKE;
  intakes.set({ ...intakes.get(), [entryId]: { ...intake, ...change(intake) } });
}

/** How many more photos an item takes, and the limit that says so. */
export function placesLeft({ items }: WorkReport, itemId: string) {
  const { photosPerItem, photosPerJob } = REPORT_LIMITS;
  const onItem = photosPerItem - (items.find(({ id }) => id === itemId)?.photos.length ?? 0);
  const onJob = photosPerJob - items.reduce((total, { photos }) => total + photos.length, 0);
  return onItem <= onJob
    ? { count: onItem, limit: t('An item can have {max} photos.', { max: photosPerItem }) }
    : { count: onJob, limit: t('A report can have {max} photos.', { max: photosPerJob }) };
}

export interface PhotoPick {
  replica: Replica;
  send: ReturnType<typeof useSend>;
  agreement: AgreementView;
  report: WorkReport;
  item: ReportItem;
  files: File[];
  side?: ReportPhoto['side'];
  /** For a photo that comes straight from the camera. */
  takenAt?: Instant;
}

const notAdded = (count: number) =>
  t('{count, plural, one {# photo was not added.} other {# photos were not added.}}', { count });

/** Resolves to how many were added. */
async function takeIn(pick: PhotoPick): Promise<number> {
  const { replica, send, agreement, item, files, side, takenAt } = pick;
  // The picks before it may have added photos since.
  const { report } = await readReport(replica, agreement).catch(() => pick);
  const { count, limit } = placesLeft(report, item.id);
  const stored: { id: string; name: string; takenAt: Instant | null }[] = [];
  const done = (photos: number, failed: Intake['problems'] = []) =>
    update(item, ({ preparing, problems }) => ({
      preparing: preparing - photos,
      problems: [...problems, ...failed],
    }));
  let [added, savedAt] = [0, performance.now()];

  async function save() {
    const photos = stored.splice(0);
    if (!photos.length) return;
    const input = { ...jobInput(agreement), ...addPhotosInput(item, photos, side) };
    const result = await send({ name: 'proof.save', input }, { about: aboutItem(agreement, item) });
    savedAt = performance.now();
    if (!isRefused(result)) added += photos.length;
    done(
      photos.length,
      isRefused(result) ? photos.map(({ name }) => ({ name, problem: result.refusal.message })) : [],
    );
  }

  for (const [index, file] of files.entries()) {
    if (added + stored.length >= count) {
      done(files.length - index);
      update(item, () => ({ overLimit: `${notAdded(files.length - index)} ${limit}` }));
      break;
    }
    const { name } = file;
    const id = await storeFile(replica, file);
    if (typeof id !== 'string') done(1, [{ name, ...id }]);
    else stored.push({ id, name, takenAt: takenAt ?? (await readTakenAt(file)) });
    if (performance.now() - savedAt >= SAVE_MS) await save();
  }
  await save();
  return added;
}

/** A photo is worth having without its time. */
const readTakenAt = (file: File) =>
  loadTakenAtOf()
    .then((takenAtOf) => takenAtOf(file))
    .catch(() => null);

let queue = Promise.resolve();

/** One photo at a time across the whole report, since a decoded one can take hundreds of megabytes. */
export function addPhotos(pick: PhotoPick): void {
  const { item, files } = pick;
  update(item, ({ preparing }) => ({ ...(!preparing && NO_INTAKE), preparing: preparing + files.length }));
  queue = queue.then(async () => {
    const added = await takeIn(pick);
    await watchRoom(added);
    if (added < files.length)
      toast({ title: notAdded(files.length - added), description: itemName(item), tone: 'danger' });
  });
}
