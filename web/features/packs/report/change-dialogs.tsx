import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import type { ReportSection } from '../../../../shared/domain/work-reports/work-report';
import { jobInput } from '../../../domain/hires/job-parties';
import { shownText } from '../../../domain/outlines/outline-words';
import { useForm } from '../../../forms/use-form';
import { RefusalNotice } from '../../../mutations/refusal-notice';
import { useSend } from '../../../mutations/use-send';
import { WorkFormDialog } from '../../../mutations/work-form-dialog';
import { deleteNoteDrafts } from '../../../replica/upgrade/proof-notes';
import { useSession } from '../../../session/session';
import { placeFocus } from '../../../ui/browser/place-focus';
import { TextField } from '../../../ui/fields/text-field';
import { ConfirmDialog } from '../../../ui/overlays/form-dialog';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { partOnPage } from '../filling/place';

/** The part is as it was when the dialog opened. */
type ChangeProps = DialogControl & { part: ReportSection | ReportItem };

const storedName = (part: ChangeProps['part']) => ('items' in part ? part.storedTitle : part.asks.label);

export function RenameDialog({ part, ...control }: ChangeProps) {
  const { agreement } = useFilling();
  const was = { label: storedName(part) };
  const start = { label: shownText(was.label) };
  return (
    <WorkFormDialog
      {...control}
      name="workReport.rename"
      subject={`${agreement.id}:${part.id}`}
      about={agreement.task.title}
      title={t('Rename')}
      submitLabel={t('Rename')}
      size="sm"
      start={start}
      inputFor={({ label }) =>
        label === start.label ? null : { ...jobInput(agreement), part: part.id, label, was }
      }
    >
      {({ field }) => (
        <TextField label={t('New name')} data-autofocus autoComplete="off" {...field('label')} />
      )}
    </WorkFormDialog>
  );
}

export function RemoveDialog({ part, ...control }: ChangeProps) {
  const { agreement } = useFilling();
  const { replica } = useSession();
  const send = useSend();
  const form = useForm({});
  const items = 'items' in part ? part.items : [part];
  const photos = items.flatMap((item) => item.photos).length;

  async function remove() {
    const input = { ...jobInput(agreement), part: part.id, seen: part.digest };
    if (
      !(await form.submit(() => send({ name: 'workReport.remove', input }, { about: agreement.task.title })))
    )
      return;
    control.onClose();
    placeFocus(
      () => ('items' in part ? null : partOnPage(part.sectionId)) ?? document.getElementById('report'),
    );
    await deleteNoteDrafts(
      replica,
      ({ agreementId, item }) => agreementId === agreement.id && items.some(({ id }) => id === item),
    );
  }

  return (
    <ConfirmDialog
      {...control}
      danger
      title={t('Remove “{name}”?', { name: shownText(storedName(part)) })}
      description={
        items.some(({ filled }) => filled)
          ? t(
              '{photos, plural, =0 {What you recorded in it is removed for good.} one {What you recorded in it is removed for good, with its photo.} other {What you recorded in it is removed for good, with its # photos.}}',
              { photos },
            )
          : t('Nothing is recorded in it.')
      }
      submitLabel={t('Remove')}
      cancelLabel={t('Keep It')}
      busy={form.busy}
      onSubmit={() => void remove()}
    >
      <RefusalNotice work="workReport.remove" message={form.error} />
    </ConfirmDialog>
  );
}
