import { BookmarkPlus, SlidersHorizontal } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { outlineInput } from '../../../shared/domain/outlines/inputs';
import { OUTLINE_LIMITS } from '../../../shared/domain/outlines/limits';
import { outlineDigest, type Outline } from '../../../shared/domain/outlines/outline';
import { Button } from '../../ui/button';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { TextLink } from '../../ui/text-link';
import { listOf } from '../../words/lists';
import { t } from '../../words/t';
import { hasFieldError, OutlineEditor } from './outline-editor';
import { wholeError, type ErrorAt } from './outline-errors';
import { shownText, sizeWords } from './outline-words';
import { SaveTemplateDialog } from './save-template-dialog';
import { TemplatePicker } from './template-picker';
import { useOfferedTemplates, type HeldTemplate } from './use-templates';

/** No template's id can be this. */
const CUSTOM = '*';

/** Those that an outline is an unchanged copy of, once it is tidied as the rule will tidy it. */
function originalsOf(outline: Outline, templates: HeldTemplate[]): string[] {
  const named = templates.filter(({ name }) => name === outline.name);
  const tidy = named.length > 0 && outlineInput.safeParse(outline).data;
  return named.filter((one) => tidy && outlineDigest(one) === outlineDigest(tidy)).map(({ id }) => id);
}

interface ReportFieldProps {
  value: Outline | null;
  onChange: (outline: Outline | null) => void;
  /** The form's, in which this field is `outline`. */
  errorAt: ErrorAt;
}

/** What a task's report asks for: nothing, a template, or a customized outline. */
export function ReportField({ value, onChange, errorAt: inForm }: ReportFieldProps) {
  const templates = useOfferedTemplates();
  // A refusal names a field of an item or a section in full, and anything higher up only as `outline`.
  const wrongPart = value && value.name.length > OUTLINE_LIMITS.name ? 'name' : 'sections';
  const errorAt: ErrorAt = (path) => inForm(path === wrongPart ? 'outline' : `outline.${path}`);
  const [editing, setEditing] = useState(false);
  const [pickedId, setPickedId] = useState('');
  // A tap on another choice must not be the end of an hour's work.
  const [kept, setKept] = useState<Outline>();
  const editor = useRef<HTMLDivElement>(null);
  if (value && !editing && hasFieldError(errorAt, value)) setEditing(true);

  const originals = value && templates ? originalsOf(value, templates) : [];
  const chosen = value ? (originals.find((id) => id === pickedId) ?? originals[0] ?? CUSTOM) : '';
  const custom = chosen === CUSTOM ? value : kept;

  function pick(id: string, template: HeldTemplate | undefined) {
    setKept(custom ?? undefined);
    setPickedId(id);
    setEditing(id === CUSTOM);
    if (id === CUSTOM) onChange(custom ?? { name: '', sections: [] });
    else onChange(template ? { name: template.name, sections: template.sections } : null);
  }

  function customize() {
    flushSync(() => setEditing(true));
    editor.current?.focus();
  }

  return (
    <FoldedFields
      title={t('work-report::Report')}
      filled={value?.sections.length ? [shownText(value.name) || sizeWords(value)] : []}
    >
      {templates && (
        <TemplatePicker
          hideLabel
          label={t('Report template')}
          hint={t('The doer fills it in on site, with photos, and you see any defects first.')}
          error={wholeError(errorAt, value?.sections ?? [])}
          more={[
            {
              value: CUSTOM,
              label: custom?.sections.length ? t('outline::Customized') : t('Start from scratch'),
            },
          ]}
          templates={templates}
          value={chosen}
          onChange={pick}
        />
      )}
      {value && editing && (
        <div
          ref={editor}
          tabIndex={-1}
          role="group"
          aria-label={t('Sections and items')}
          className="outline-none"
        >
          <OutlineEditor nameOptional {...{ value, onChange, errorAt }} />
        </div>
      )}
      {value && !editing && (
        <p className="-mb-2 text-sm text-muted">
          <span className="block font-semibold text-ink">{sizeWords(value)}</span>{' '}
          {listOf(value.sections.map(({ title }) => shownText(title)))}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        {value && !editing && (
          <Button variant="secondary" size="sm" icon={SlidersHorizontal} onClick={customize}>
            {t('Customize')}
          </Button>
        )}
        {value && (
          <DialogButton
            label={t('Save as Template')}
            icon={BookmarkPlus}
            allowed={chosen === CUSTOM && value.sections.length > 0}
          >
            {(control) => (
              <SaveTemplateDialog
                {...control}
                outline={value}
                onSaved={(name) => onChange({ ...value, name })}
              />
            )}
          </DialogButton>
        )}
        <TextLink standalone to="/templates" className="text-sm">
          {t('Manage templates')}
        </TextLink>
      </div>
    </FoldedFields>
  );
}
