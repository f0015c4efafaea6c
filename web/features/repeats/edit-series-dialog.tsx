import { nextVisit } from '../../../shared/domain/series/schedule';
import type { SeriesView } from '../../../shared/domain/series/series';
import { isAgreed } from '../../../shared/domain/series/series';
import type { VisitTerms } from '../../../shared/domain/series/visit-terms';
import { pick } from '../../../shared/kernel/fields';
import { typedMoney } from '../../../shared/values/money/money';
import { MoneyField } from '../../domain/money/money-fields';
import { ScheduleFields } from '../../domain/series/schedule-fields';
import { ChecklistField } from '../../domain/tasks/checklist-field';
import { changedFields } from '../../forms/use-form';
import type { ResendableDialog } from '../../mutations/work-form-dialog';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { useNow } from '../../session/session';
import { SelectField } from '../../ui/fields/select-field';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';

interface EditSeriesDialogProps extends ResendableDialog {
  series: SeriesView;
  terms: VisitTerms;
}

export function EditSeriesDialog({ series, terms, ...dialog }: EditSeriesDialogProps) {
  const now = useNow();
  const start = {
    ...pick(terms, ['title', 'description', 'checklist']),
    budget: typedMoney(terms.budget),
    repeat: series.repeat as string,
    repeatEvery: `${series.every}`,
    startDay: (series.startDay && nextVisit(series, now)?.day) ?? '',
    repeatUntil: series.endDay ?? '',
  };

  function inputFor(values: typeof start) {
    const changed = changedFields(start, values);
    return Object.keys(changed).length
      ? { ...changed, seriesId: series.id, taskId: series.lastTaskId }
      : null;
  }

  return (
    <WorkFormDialog<'series.edit', typeof start>
      {...dialog}
      {...{ start, inputFor }}
      name="series.edit"
      subject={series.id}
      about={series.title}
      size="lg"
      title={t('Edit later visits')}
      description={
        isAgreed(series)
          ? t(
              'Visits that are already posted stay as they are. Your doer has to agree again to any change but an earlier end.',
            )
          : t('Visits that are already posted stay as they are.')
      }
      submitLabel={t('Save Changes')}
    >
      {({ field, values }) => (
        <>
          <SelectField<string>
            label={t('How often')}
            options={[
              { value: 'weekly', label: t('Weekly') },
              { value: 'monthly', label: t('Monthly') },
            ]}
            {...field('repeat')}
          />
          <ScheduleFields
            repeat={values.repeat}
            every={field('repeatEvery')}
            start={{ ...field('startDay'), label: t('Next visit') }}
            until={field('repeatUntil')}
          />
          <TextField label={t('Title')} {...field('title')} />
          <TextArea label={t('Description')} {...field('description')} />
          <MoneyField label={t('Price per visit')} {...field('budget')} />
          <ChecklistField {...field('checklist')} />
        </>
      )}
    </WorkFormDialog>
  );
}
