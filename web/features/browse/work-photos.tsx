import type { Attachment } from '../../../shared/domain/files/file';
import { useImage } from '../../domain/files/use-image';
import { useComeNear } from '../../ui/browser/use-come-near';
import { useLasting } from '../../ui/browser/use-lasting';
import { t } from '../../words/t';

const MOST_SHOWN = 3;

/** A row that is flung past is gone by then, and asks for nothing. */
const PAUSE_MS = 150;

function WorkPhoto({ id, alt }: { id: string | null; alt: string }) {
  const { url, lack } = useImage(id, 'thumbnail', true);
  if (!url && lack !== 'loading') return null;
  return (
    <span className="block aspect-4/3 overflow-clip rounded-lg bg-sunken">
      {url && <img src={url} alt={alt} className="size-full object-cover" />}
    </span>
  );
}

/** The start of a portfolio. The device keeps what it has shown, and offline the rest leave no gaps. */
export function WorkPhotos({ photos }: { photos: Attachment[] }) {
  const [near, watch] = useComeNear();
  const wanted = useLasting(near, PAUSE_MS);
  return (
    <div ref={watch} className="grid shrink-0 grid-cols-3 gap-1.5 empty:hidden sm:order-last sm:w-1/2">
      {photos.slice(0, MOST_SHOWN).map(({ id }, index) => (
        <WorkPhoto
          key={id}
          id={wanted ? id : null}
          alt={t('Photo {number, number}', { number: index + 1 })}
        />
      ))}
    </div>
  );
}
