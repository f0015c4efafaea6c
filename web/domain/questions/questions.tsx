import { useState } from 'react';
import { hasBlocked } from '../../../shared/domain/people/person';
import type { Question } from '../../../shared/domain/questions/question';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/overlays/use-dialog';
import { RowsInView } from '../../ui/rows-in-view';
import { SHORT_LIST } from '../../ui/short-list';
import { TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';
import { AnswerDialog, AskDialog } from './question-dialogs';
import { QuestionItem } from './question-item';
import { useQuestions } from './use-questions';

const RECENT = 5;

export function Questions({ rows, folded }: { rows: TaskRows; folded: boolean }) {
  const me = useMe();
  const { actingFor } = useAccount();
  const all = useQuestions(rows);
  const [expanded, setExpanded] = useState(false);
  const { shown, control, show } = useDialog<Question | null>();
  if (!all) return null;

  const task = rows.task.view;
  const mine = task.creatorId === me.id;
  const mayAsk = (mine || !actingFor) && can(task, 'ask', me.id) && !hasBlocked(me, task.creatorId);
  // A creator must still be able to remove what someone they blocked wrote on their task.
  const listed = all.filter(({ question }) => mine || !hasBlocked(me, question.askerId));
  const visible = listed.filter(
    ({ question: { answer, askerId } }, index) =>
      expanded || index >= listed.length - RECENT || (mine && !answer && askerId !== me.id),
  );

  return (
    <>
      {(mayAsk || listed.length > 0) && (
        <TitledSection
          // Folded rows have no height, so every one of a long list would count as in view.
          folded={folded && listed.length <= SHORT_LIST}
          title={t('Questions')}
          summary={listed.length}
          aside={
            mayAsk && (
              <Button variant="ghost" size="sm" className="-my-2 -me-3 shrink-0" onClick={() => show(null)}>
                {mine ? t('Add a Note') : t('Ask a Question')}
              </Button>
            )
          }
        >
          <p className="-mt-3 text-sm text-muted">
            {task.invitedDoerId
              ? t('While the task is private, only its creator and the invited doer see these.')
              : listed.length
                ? t('Questions and answers are public.')
                : t('None yet. Questions and answers are public.')}
          </p>
          {visible.length < listed.length && (
            <Button variant="ghost" size="sm" onClick={() => setExpanded(true)}>
              {t('questions::{count, plural, other {Show # earlier}}', {
                count: listed.length - visible.length,
              })}
            </Button>
          )}
          {listed.length > 0 && (
            <ul className="divide-y border-t">
              <RowsInView
                name="questions"
                rows={visible}
                idOf={({ question }) => question.id}
                rowHeight={165}
                spacer="li"
              >
                {(item, place) => (
                  <QuestionItem {...item} {...place} task={task} onAnswer={() => show(item.question)} />
                )}
              </RowsInView>
            </ul>
          )}
        </TitledSection>
      )}
      {shown &&
        (shown.subject ? (
          <AnswerDialog key={shown.key} {...control} task={task} questionId={shown.subject.id} />
        ) : (
          <AskDialog key={shown.key} {...control} task={task} />
        ))}
    </>
  );
}
