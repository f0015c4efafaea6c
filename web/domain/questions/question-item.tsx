import { Hourglass } from 'lucide-react';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import type { RowProps } from '../../ui/rows-in-view';
import { WrittenText } from '../../ui/written-text';
import { firstNameOf } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { PersonLine } from '../people/person-line';
import { postedLabel } from '../time/time-labels';
import { ReportButton } from '../trust/report-button';
import type { ListedQuestion } from './use-questions';

interface QuestionItemProps extends ListedQuestion, RowProps {
  task: TaskView;
  onAnswer: () => void;
}

function removalWords(isNote: boolean, answered: boolean): string {
  if (isNote)
    return answered
      ? t('The note and its answer will be removed for everyone.')
      : t('The note will be removed for everyone.');
  return answered
    ? t('The question and its answer will be removed for everyone.')
    : t('The question will be removed for everyone.');
}

export function QuestionItem({ task, question, waiting, removing, onAnswer, ...place }: QuestionItemProps) {
  const { userId } = useSession();
  const now = useNow();
  const isCreator = userId === task.creatorId;
  const isNote = question.askerId === task.creatorId;

  const reported = {
    compact: true,
    targetId: question.id,
    taskId: task.id,
    about: task.title,
    className: '-my-2.5 -me-2',
  };
  return (
    <li {...place} className="flex flex-col gap-2 py-4 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <PersonLine person={{ ...question.asker, standing: null }} />
        {isNote && <Badge tone="info">{t('Note from the creator')}</Badge>}
        <span className="text-xs text-muted">{postedLabel(question.createdAt, now)}</span>
        {waiting && <WaitingBadge />}
        {removing && (
          <Badge tone="warning" icon={Hourglass}>
            {t('Removal waiting to send')}
          </Badge>
        )}
      </div>
      <div className="flex items-start justify-between gap-2">
        <WrittenText className="min-w-0" text={question.content} />
        {userId !== question.askerId && <ReportButton kind="question" {...reported} />}
      </div>
      {question.answer && (
        <div className="border-s-3 border-brand ps-3">
          <p className="text-xs font-semibold text-muted">
            {isCreator
              ? t('You answered')
              : rich('{name} answered', { name: <bdi>{firstNameOf(task.creator)}</bdi> })}
          </p>
          <div className="flex items-start justify-between gap-2">
            <WrittenText className="min-w-0" text={question.answer} />
            {!isCreator && <ReportButton kind="answer" {...reported} />}
          </div>
        </div>
      )}
      {!isNote && !question.answer && !isCreator && (
        <p className="text-sm text-muted">{t('Not answered yet')}</p>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {isCreator && !isNote && !removing && (
          <Button variant="secondary" size="sm" onClick={onAnswer}>
            {question.answer ? t('Edit Answer') : t('verb::Answer')}
          </Button>
        )}
        <ConfirmWorkButton
          danger
          allowed={!removing && (isCreator || userId === question.askerId)}
          label={t('Remove')}
          look={{ size: 'sm' }}
          title={isNote ? t('Remove this note?') : t('Remove this question?')}
          description={removalWords(isNote, Boolean(question.answer))}
          cancelLabel={t('Keep It')}
          work={{ name: 'question.remove', input: { taskId: task.id, questionId: question.id } }}
          about={task.title}
        />
      </div>
    </li>
  );
}
