import { clsx } from 'clsx';
import { Camera, ImagePlus } from 'lucide-react';
import { useRef } from 'react';
import { idsOf } from '../../../shared/kernel/fields';
import { ABOUT } from '../../mutations/about';
import { useAct } from '../../mutations/use-send';
import { useMe } from '../../session/session';
import { Badge } from '../../ui/badge';
import { chooseFiles } from '../../ui/browser/choose-files';
import { useDroppedFiles } from '../../ui/browser/use-dropped-files';
import { Button } from '../../ui/button';
import { DiscardButton } from '../../ui/overlays/discard-button';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { AttachProblems, UploadRefusals } from '../files/file-problems';
import { uploadLabel } from '../files/file-words';
import { useAttaching } from '../files/use-attaching';
import { useFiles } from '../files/use-files';
import { PersonAvatar } from './person-avatar';

/** The user's picture, with buttons that change it at once. */
export function PictureEditor() {
  const me = useMe();
  const act = useAct();
  const held = me.picture ? [me.picture] : [];
  const files = useFiles(held);

  const save = ([pictureId]: string[]) =>
    act({ name: 'profile.edit', input: { pictureId: pictureId ?? null } }, { about: ABOUT.picture.id });
  const { add, preparing, problems } = useAttaching({
    ids: idsOf(held),
    onChange: save,
    max: 1,
    savesAtOnce: true,
  });
  const zone = useRef<HTMLDivElement>(null);
  const dragging = useDroppedFiles(add, zone);
  const upload = files[0]?.upload;
  const progress = upload?.state === 'local' && uploadLabel(upload);

  return (
    <div
      ref={zone}
      className={clsx(
        'rounded-control',
        dragging && 'outline-2 outline-offset-6 outline-brand outline-dashed',
      )}
    >
      <div className="flex items-center gap-4">
        <PersonAvatar pictureId={me.picture?.id} name={fullName(me)} size="xl" />
        <div className="grid gap-2 sm:flex sm:flex-wrap sm:items-center">
          <Button
            variant="secondary"
            size="sm"
            icon={ImagePlus}
            busy={preparing > 0}
            onClick={() => chooseFiles({}, add)}
          >
            {me.picture ? t('Change Picture') : t('Add Picture')}
          </Button>
          <Button
            variant="secondary"
            size="sm"
            icon={Camera}
            className="not-pointer-coarse:hidden"
            onClick={() => chooseFiles({ camera: 'user' }, add)}
          >
            {t('Take Photo')}
          </Button>
          <DiscardButton
            allowed={Boolean(me.picture)}
            label={t('Remove Picture')}
            title={t('Remove your picture?')}
            description={t('People will see your initials instead.')}
            submitLabel={t('Remove')}
            onDiscard={() => save([])}
          />
          {progress && <Badge tone="warning">{progress}</Badge>}
        </div>
      </div>
      <AttachProblems problems={problems} />
      <UploadRefusals files={files} />
    </div>
  );
}
