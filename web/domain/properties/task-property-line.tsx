import { Building2 } from 'lucide-react';
import { propertyPath } from '../../../shared/domain/properties/property-path';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import { SelectField } from '../../ui/fields/select-field';
import { DialogButton } from '../../ui/overlays/dialog-button';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';
import { useProperties, usePropertyOf } from './use-properties';

const NONE = '-';

function ChooseDialog({
  taskId,
  title,
  chosen,
  ...dialog
}: DialogControl & Record<'taskId' | 'title' | 'chosen', string>) {
  const options = (useProperties() ?? [])
    .filter(({ id, archived }) => !archived || id === chosen)
    .map(({ id, name, streetAddress }) => ({
      value: id,
      label: [...new Set([name, streetAddress])].filter(Boolean).join(' · '),
    }));
  return (
    <WorkFormDialog
      {...dialog}
      name="task.set-property"
      subject={taskId}
      about={title}
      title={t('A task’s property')}
      submitLabel={t('Save')}
      start={{ propertyId: chosen }}
      inputFor={({ propertyId }) => ({ taskId, propertyId: propertyId === NONE ? null : propertyId })}
    >
      {({ field }) => (
        <SelectField
          label={t('Property')}
          hint={t('The task keeps its address. Later corrections to the property’s access notes reach it.')}
          options={[{ value: NONE, label: t('No property') }, ...options]}
          {...field('propertyId')}
        />
      )}
    </WorkFormDialog>
  );
}

/** A task's property, and the way to change it. Only a creator who has properties sees anything. */
export function TaskPropertyLine({ taskId }: { taskId: string }) {
  const { userId } = useSession();
  const property = usePropertyOf(taskId);
  const task = useQuery(
    async (replica) =>
      (await replica.rows('properties').count()) ? replica.rows('tasks').get(taskId) : undefined,
    [taskId],
  )?.view;
  if (task?.creatorId !== userId || property === undefined) return null;
  return (
    <div className="-my-2 flex flex-wrap items-center gap-x-4 text-sm print:hidden">
      {property && (
        <TextLink standalone to={propertyPath(property.id)} className="gap-2">
          <Building2 role="img" aria-label={t('Property')} className="size-4" />
          <bdi>{property.name}</bdi>
        </TextLink>
      )}
      <DialogButton
        variant="ghost"
        className="-mx-3"
        label={property ? t('Change Property') : t('Put Under a Property')}
      >
        {(dialog) => (
          <ChooseDialog {...dialog} taskId={taskId} title={task.title} chosen={property?.id ?? NONE} />
        )}
      </DialogButton>
    </div>
  );
}
