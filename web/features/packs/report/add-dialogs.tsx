import { nanoid } from 'nanoid';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { itemLabel, sectionTitle } from '../../../../shared/domain/outlines/inputs';
import { CHECKLIST, ITEM_KINDS, itemsOf, type ItemKind } from '../../../../shared/domain/outlines/outline';
import { parseInput } from '../../../../shared/values/input/parse';
import { invalid, isRefused, type Refused } from '../../../../shared/values/refusals/refusal';
import { phrase } from '../../../../shared/values/words/phrase';
import { shownText, sizeWords } from '../../../domain/outlines/outline-words';
import { useOfferedTemplates } from '../../../domain/outlines/use-templates';
import { useForm, type Form } from '../../../forms/use-form';
import { RefusalNotice } from '../../../mutations/refusal-notice';
import { ChipGroup } from '../../../ui/fields/chip-group';
import { ChoiceCards } from '../../../ui/fields/choice-cards';
import { SelectField } from '../../../ui/fields/select-field';
import { TextField } from '../../../ui/fields/text-field';
import { FormDialog } from '../../../ui/overlays/form-dialog';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { useAddParts, type Parts } from './use-add-parts';

interface AddDialogProps<Values> extends DialogControl {
  title: string;
  description?: string;
  start: Values;
  partsFor: (values: Values) => Parts | Refused;
  children: (form: Form<Values>) => ReactNode;
}

function AddDialog<Values extends object>({ start, partsFor, children, ...dialog }: AddDialogProps<Values>) {
  const add = useAddParts();
  const form = useForm(start);

  async function queue(values: Values) {
    const parts = partsFor(values);
    return isRefused(parts) ? parts : add(parts);
  }

  return (
    <FormDialog
      {...dialog}
      submitLabel={t('Add to Report')}
      cancelLabel={t('Not Now')}
      busy={form.busy}
      onSubmit={() => void form.submit(queue).then((added) => added && dialog.onClose())}
    >
      {children(form)}
      <RefusalNotice work="workReport.add" message={form.error} />
    </FormDialog>
  );
}

export function AddSectionDialog(control: DialogControl) {
  function partsFor(values: { title: string }) {
    const named = parseInput(z.object({ title: sectionTitle() }), values);
    return isRefused(named) ? named : { sections: [{ id: nanoid(), ...named.value, items: [] }] };
  }
  return (
    <AddDialog {...control} title={t('Add section')} start={{ title: '' }} partsFor={partsFor}>
      {({ field }) => (
        <TextField
          label={said(phrase('field.section-name'))}
          hint={t('Such as a room, or a part of the job.')}
          data-autofocus
          autoComplete="off"
          {...field('title')}
        />
      )}
    </AddDialog>
  );
}

export function AddItemDialog({ sectionId, ...control }: DialogControl & { sectionId: string }) {
  const kind = sectionId === CHECKLIST ? 'tick' : 'check';
  const start = { label: '', kind: kind as ItemKind, unit: '', choices: [] as string[] };
  function partsFor(item: typeof start) {
    const named = parseInput(z.object({ label: itemLabel }), item);
    return isRefused(named) ? named : { sections: [{ id: sectionId, items: [{ id: nanoid(), ...item }] }] };
  }
  return (
    <AddDialog {...control} title={t('Add item')} {...{ start, partsFor }}>
      {({ field, values }) => (
        <>
          <TextField
            label={said(phrase('field.item-name'))}
            data-autofocus
            autoComplete="off"
            {...field('label')}
          />
          <SelectField
            label={t('Kind of answer')}
            options={ITEM_KINDS.map((value) => ({ value, label: said(phrase(`item-kind.${value}`)) }))}
            {...field('kind')}
          />
          {values.kind === 'number' && (
            <TextField label={said(phrase('field.unit'))} optional autoComplete="off" {...field('unit')} />
          )}
          {values.kind === 'choice' && (
            <ChipGroup
              label={said(phrase('field.choices'))}
              addLabel={t('Add a choice')}
              {...field('choices')}
            />
          )}
        </>
      )}
    </AddDialog>
  );
}

/** Offers the templates that would add something. */
export function AddTemplateDialog(control: DialogControl) {
  const { report } = useFilling();
  const held = new Set(report.items.map(({ id }) => id));
  const templates = (useOfferedTemplates() ?? []).filter((one) =>
    itemsOf(one).some(({ id }) => !held.has(id)),
  );

  function partsFor({ templateId }: { templateId: string }) {
    const chosen = templates.find(({ id }) => id === templateId);
    return chosen
      ? { name: chosen.name, sections: chosen.sections }
      : invalid({ templateId: t('Choose a template.') });
  }

  return (
    <AddDialog
      {...control}
      title={t('Use a template')}
      description={
        templates.length
          ? t('Its sections join this report. You can then rename, repeat or remove them.')
          : t('This report already has all of your templates.')
      }
      start={{ templateId: '' }}
      partsFor={partsFor}
    >
      {({ field }) => (
        <ChoiceCards
          label={t('Template')}
          hideLabel
          options={templates.map((one) => ({
            value: one.id,
            label: shownText(one.name),
            description: sizeWords(one),
          }))}
          {...field('templateId')}
        />
      )}
    </AddDialog>
  );
}
