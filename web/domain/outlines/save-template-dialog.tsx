import { nanoid } from 'nanoid';
import { useState } from 'react';
import { OUTLINE_LIMITS } from '../../../shared/domain/outlines/limits';
import type { Outline } from '../../../shared/domain/outlines/outline';
import { fold } from '../../../shared/values/input/fold';
import { useForm } from '../../forms/use-form';
import { RefusalNotice } from '../../mutations/refusal-notice';
import { useSend } from '../../mutations/use-send';
import { TextField } from '../../ui/fields/text-field';
import { FormDialog } from '../../ui/overlays/form-dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { shownText, sizeWords } from './outline-words';
import { useTemplates, type HeldTemplate } from './use-templates';

/** A name for the user's own version, which is not that of a built-in template. */
const ownNameFor = (name: string, templates: HeldTemplate[]) =>
  templates.some((one) => !one.own && one.name === name)
    ? t('{name} (my version)', { name: shownText(name) })
    : name;

interface SaveTemplateDialogProps extends DialogControl {
  outline: Outline;
  onSaved?: (name: string) => void;
}

function SaveTemplateForm({
  outline,
  onSaved,
  templates,
  ...control
}: SaveTemplateDialogProps & { templates: HeldTemplate[] }) {
  const send = useSend();
  const [newId] = useState(nanoid);
  const form = useForm({ name: ownNameFor(outline.name, templates) });
  const namesake = (name: string) =>
    templates.find((one) => one.own && one.id !== newId && fold(one.name) === fold(name.trim()));
  const replaces = namesake(form.values.name);

  function queue({ name }: { name: string }) {
    const held = namesake(name);
    const outlineWas = held && { name: held.name, sections: held.sections };
    const input = { templateId: held?.id ?? newId, name, sections: outline.sections, outlineWas };
    return send({ name: 'template.save', input }, { about: name.trim() });
  }

  async function save() {
    if (!(await form.submit(queue))) return;
    onSaved?.(form.values.name.trim());
    control.onClose();
  }

  return (
    <FormDialog
      {...control}
      size="sm"
      title={t('Save as template')}
      description={t('{size}. Only you see it, on all your devices.', { size: sizeWords(outline) })}
      submitLabel={replaces ? t('Replace Template') : t('Save Template')}
      busy={form.busy}
      onSubmit={() => void save()}
    >
      <TextField
        eager
        data-autofocus
        label={t('field::Report name')}
        autoComplete="off"
        maxLength={OUTLINE_LIMITS.name}
        hint={replaces && t('This replaces your template of that name. Give another name to keep both.')}
        {...form.field('name')}
      />
      <RefusalNotice work="template.save" message={form.error} />
    </FormDialog>
  );
}

/** Keeps an outline as one of the user's templates. */
export function SaveTemplateDialog(props: SaveTemplateDialogProps) {
  const templates = useTemplates();
  return templates && <SaveTemplateForm {...props} templates={templates} />;
}
