import type { Change } from '../../shared/values/refusals/change';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { t } from '../words/t';
import { ChangeList } from './change-list';

interface ChangedNoticeProps {
  title: string;
  changes: Change[];
  label: string;
  onAgree: () => void;
}

/** Terms that changed since the reader saw them, and the one tap that agrees to them. */
export function ChangedNotice({ title, changes, label, onAgree }: ChangedNoticeProps) {
  return (
    <Notice
      tone="warning"
      title={title}
      actions={
        <Button size="sm" onClick={onAgree}>
          {label}
        </Button>
      }
    >
      <div className="mt-2">
        {changes.length ? <ChangeList changes={changes} /> : t('Read it again before you go on.')}
      </div>
    </Notice>
  );
}
