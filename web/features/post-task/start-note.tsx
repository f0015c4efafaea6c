import { Copy, History, Wrench } from 'lucide-react';
import { msg } from '../../../shared/values/words/message';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import type { PostStart } from './post-values';

const NOTES = {
  draft: [History, msg('Draft restored')],
  duplicate: [Copy, msg('Copied, with a new deadline')],
  defect: [Wrench, msg('Filled in from the report')],
} as const;

/** Says why the form is already filled in, or why it is not. */
export function StartNote({ from }: Pick<PostStart, 'from'>) {
  if (from === 'missing') {
    return (
      <Notice tone="warning" title={t('That task could not be copied')}>
        {t('It is not one of yours, or has not reached this device yet.')}
      </Notice>
    );
  }
  if (from === 'no-defect') {
    return (
      <Notice tone="warning" title={t('That defect could not be found')}>
        {t('It is not in a report of yours, or has not reached this device yet.')}
      </Notice>
    );
  }
  if (from === 'blank' || from === 'refusal') return null;
  const [Icon, words] = NOTES[from];
  return (
    <div className="flex items-center gap-2 rounded-2xl bg-sunken ps-3.5 pe-1 text-sm text-muted">
      <Icon aria-hidden className="size-4.5" />
      <p className="flex-1 py-2">{t(words)}</p>
      <ButtonLink to="/post-task" variant="ghost" size="sm" className="shrink-0">
        {t('Start Another')}
      </ButtonLink>
    </div>
  );
}
