import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { SiteAnswer } from '../../../../shared/domain/site/answers';
import { isRefused } from '../../../../shared/values/refusals/refusal';
import { FormError, FormFrame } from '../../../forms/form-frame';
import { useDraft, type Draft } from '../../../forms/use-draft';
import { changedFields, useLiveForm, type Form } from '../../../forms/use-form';
import { answers } from '../../../queries/use-fetched';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { toastSuccess } from '../../../ui/overlays/toast';
import { TextLink } from '../../../ui/text-link';
import { t } from '../../../words/t';
import { adminChange } from '../admin-change';

export interface SectionProps {
  site: SiteAnswer;
}

interface SettingsFormProps<Values> extends SectionProps {
  /** The section's fields as they are saved, in the form in which they are typed. */
  values: Values;
  /** Sent even when unchanged, so that keeping a default counts as choosing it. */
  confirms?: (keyof Values & string)[];
  preview: (values: Values) => ReactNode;
  children: (form: Form<Values>) => ReactNode;
}

/** Some of the settings, beside a preview. A field that the server's environment decides is locked. */
export function SettingsForm<Values extends object>(props: SettingsFormProps<Values>) {
  const draft = useDraft<Unsaved<Values>>(`settings:${Object.keys(props.values).join()}`);
  return draft && <DraftedForm {...props} draft={draft} />;
}

interface Unsaved<Values> {
  edits: Partial<Values>;
  /** The revision on which they began. */
  seen: number;
}

function DraftedForm<Values extends object>(
  props: SettingsFormProps<Values> & { draft: Draft<Unsaved<Values>> },
) {
  const { site, values, confirms = [], preview, draft, children } = props;
  const [seen, setSeen] = useState(draft.restored?.seen);
  const form = useLiveForm(values, draft.restored?.edits ?? {}, (edits) => {
    setSeen(seen ?? site.revision);
    void (Object.keys(edits).length ? draft.save({ edits, seen: seen ?? site.revision }) : draft.discard());
  });
  const unconfirmed = confirms.filter((name) => !site.saved.includes(name) && !site.locks[name]);
  const isEdited = Object.keys(changedFields(values, form.values)).length > 0;

  async function save(typed: Values) {
    const kept = Object.fromEntries(unconfirmed.map((name) => [name, typed[name]]));
    const body = { ...kept, ...changedFields(values, typed), seen };
    const answer = await adminChange<SiteAnswer>('settings', body, 'PATCH');
    if (!isRefused(answer) || answer.refusal.code === 'conflict') setSeen(undefined);
    if (isRefused(answer)) return answer;
    // What was typed stays on screen until the saved values have arrived.
    await answers.refetchQueries({ type: 'active' }, { cancelRefetch: false });
    await draft.discard();
    form.reset(values);
    toastSuccess(t('Settings saved'));
    return answer;
  }

  const field: Form<Values>['field'] = (name) => {
    const variable = site.locks[name];
    const lock = variable && {
      disabled: true,
      hint: t('This is set by {variable} on the server.', { variable }),
    };
    return { ...form.field(name), ...lock };
  };

  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Card className="min-w-0 sm:p-6">
        <FormFrame className="flex flex-col gap-4 **:scroll-mb-20" onSubmit={() => form.submit(save)}>
          {children({ ...form, field })}
          {/* Once there is something to save, it stays in sight: the categories run to several screens. */}
          <div
            className={clsx(
              'flex flex-col gap-3',
              isEdited &&
                'sticky bottom-(--tab-bar-height) -mx-4 border-t bg-surface px-4 py-3 sm:-mx-6 sm:px-6',
            )}
          >
            <FormError form={form} />
            <Button
              type="submit"
              className="sm:self-start"
              busy={form.busy}
              disabled={!unconfirmed.length && !isEdited}
            >
              {t('Save')}
            </Button>
          </div>
          {!site.isSetUp && (
            <TextLink standalone to="?tab=overview" className="-my-2 self-start">
              {t('Back to the setup list')}
            </TextLink>
          )}
        </FormFrame>
      </Card>
      <section aria-label={t('Preview')} className="flex min-w-0 flex-col gap-3 lg:sticky lg:top-20">
        <h2 className="text-sm font-semibold text-muted">{t('Preview')}</h2>
        {preview(form.values)}
      </section>
    </div>
  );
}
