import { Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import { nanoid } from 'nanoid';
import { NO_OUTLINE } from '../../../shared/domain/outlines/merge-outlines';
import type { Outline } from '../../../shared/domain/outlines/outline';
import { mayPost } from '../../../shared/domain/people/person';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { OutlineView } from '../../domain/outlines/outline-view';
import { shownText, sizeWords } from '../../domain/outlines/outline-words';
import { useOfferedTemplates, type HeldTemplate } from '../../domain/outlines/use-templates';
import { myWorkLink } from '../../domain/tasks/back-links';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useResend, useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useMe } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { SkeletonList } from '../../ui/loading/skeleton';
import { useDialog } from '../../ui/overlays/use-dialog';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { t } from '../../words/t';
import { TemplateDialog, type TemplateWork } from './template-dialog';

const newFrom = (subject: string, start: Outline): TemplateWork => ({
  templateId: nanoid(),
  subject,
  start,
  isEdit: false,
});

interface TemplateRowProps {
  template: HeldTemplate;
  onOpen: (work: TemplateWork) => void;
  onDelete: (template: HeldTemplate) => void;
}

function TemplateRow({ template, onOpen, onDelete }: TemplateRowProps) {
  const { id, name, sections, own, waiting } = template;
  const shown = shownText(name);
  const copy = () => onOpen(newFrom(`copy:${id}`, { name: t('{name} (copy)', { name: shown }), sections }));
  const edit = () => onOpen({ templateId: id, subject: id, start: { name, sections }, isEdit: true });
  return (
    <article aria-label={shown} className="-mb-2 flex flex-col border-t pt-3">
      <div className="flex flex-wrap items-center gap-2">
        <h3 dir="auto" className="font-bold">
          {shown}
        </h3>
        {waiting && <WaitingBadge />}
      </div>
      <Disclosure title={sizeWords(template)} className="text-sm">
        <OutlineView outline={template} />
      </Disclosure>
      <div className="-mx-3 flex flex-wrap">
        {own && (
          <Button variant="ghost" size="sm" icon={Pencil} onClick={edit}>
            {t('Edit')}
          </Button>
        )}
        <Button variant="ghost" size="sm" icon={Copy} onClick={copy}>
          {own ? t('verb::Copy') : t('Copy and Edit')}
        </Button>
        {own && (
          <Button
            variant="danger-ghost"
            size="sm"
            icon={Trash2}
            className="ms-auto"
            onClick={() => onDelete(template)}
          >
            {t('Delete')}
          </Button>
        )}
      </div>
    </article>
  );
}

/** The form for the refused template that `?resend=n` names. */
function ResendDialog() {
  const entry = useResend();
  const [, setParams] = useAddress();
  if (entry?.name !== 'template.save') return null;
  const { templateId, outlineWas } = entry.input;
  const start = (outlineWas ?? NO_OUTLINE) as Outline;
  return (
    <TemplateDialog
      key={entry.n}
      open
      resend={entry}
      work={{ templateId, subject: templateId, start, isEdit: Boolean(outlineWas) }}
      onClose={() => setParams({})}
    />
  );
}

export function TemplatesPage() {
  const me = useMe();
  const templates = useOfferedTemplates();
  const notSent = useWork()?.notSent.filter(({ name }) => name.startsWith('template.'));
  const editor = useDialog<TemplateWork>();
  const deletion = useDialog<HeldTemplate>();
  const rowsOf = (own: boolean) =>
    templates
      ?.filter((one) => one.own === own)
      .map((one) => (
        <TemplateRow key={one.id} template={one} onOpen={editor.show} onDelete={deletion.show} />
      ));
  const own = rowsOf(true);

  return (
    <Page
      title={t('Report Templates')}
      subtitle={t('What a completion report asks for, ready for the next task or job.')}
      width="medium"
      back={myWorkLink(mayPost(me) ? 'tasks' : 'bids')}
      actions={
        <Button icon={Plus} onClick={() => editor.show(newFrom('new', NO_OUTLINE))}>
          {t('New Template')}
        </Button>
      }
    >
      <NotSentCards entries={notSent} />
      <Section
        title={t('Your templates')}
        description={
          own?.length === 0 && t('You have none yet. The quickest start is a copy of a built-in one.')
        }
      >
        {own ?? <SkeletonList count={1} />}
      </Section>
      <Section title={t('templates::Built in')}>{rowsOf(false)}</Section>
      {editor.shown && (
        <TemplateDialog key={editor.shown.key} {...editor.control} work={editor.shown.subject} />
      )}
      {deletion.shown && (
        <ConfirmWorkDialog
          key={`delete ${deletion.shown.key}`}
          {...deletion.control}
          danger
          title={t('Delete “{name}”?', { name: shownText(deletion.shown.subject.name) })}
          description={t('Tasks that were posted with it stay as they are.')}
          submitLabel={t('Delete')}
          work={{ name: 'template.delete', input: { templateId: deletion.shown.subject.id } }}
          about={deletion.shown.subject.name}
          focusAfter={() => document.querySelector('h1')}
        />
      )}
      <ResendDialog />
    </Page>
  );
}
