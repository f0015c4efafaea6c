import { useState } from 'react';
import { openChangeOrder } from '../../../../shared/domain/hires/job';
import { isRefused } from '../../../../shared/values/refusals/refusal';
import { TIMEFRAMES } from '../../../../shared/values/time/timeframes';
import { ReleaseNote } from '../../../domain/card-payments/held-notes';
import { LapsingChange } from '../../../domain/hires/change-orders';
import { usePaymentMethods } from '../../../domain/money/use-payment-methods';
import { readReport, type HeldReport } from '../../../domain/work-reports/read-report';
import { Warnings } from '../../../domain/work-reports/report-overview';
import { useSend } from '../../../mutations/use-send';
import { useQuery } from '../../../queries/use-query';
import { verdictOn } from '../../../replica/outbox';
import { useSession } from '../../../session/session';
import { Button } from '../../../ui/button';
import { ChoiceChips } from '../../../ui/fields/radios';
import { Checkbox } from '../../../ui/fields/toggles';
import { Notice } from '../../../ui/notice';
import { Dialog } from '../../../ui/overlays/dialog';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { formatMoney } from '../../../words/formats';
import { fullName } from '../../../words/names';
import { t } from '../../../words/t';
import { choicesOf } from '../../../words/terms';
import { MOST_AT_ONCE, type BulkAction, type BulkChoices } from './bulk-actions';
import { BulkResult, type Outcome } from './bulk-result';
import type { TaskLine } from './task-lines';

const nameOf = ({ view, property }: TaskLine) => [view.title, property?.name].filter(Boolean).join(', ');

const needsLook = (held?: HeldReport) =>
  Boolean(held && (held.report.counts.defects || held.report.missing.length));

interface ItemProps {
  action: BulkAction;
  line: TaskLine;
  held: HeldReport | undefined;
  ticked: boolean;
  onTick: (ticked: boolean) => void;
}

function Item({ action, line, held, ticked, onTick }: ItemProps) {
  const { job, doer } = line;
  const order = job && openChangeOrder(job);
  return (
    <li className="py-1">
      <div className="flex items-baseline justify-between gap-4">
        <Checkbox
          label={nameOf(line)}
          hint={doer ? fullName(doer) : undefined}
          value={ticked}
          onChange={onTick}
          className="min-w-0 pb-1"
        />
        <span className="shrink-0 self-center tabular-nums">
          {formatMoney(action.key === 'pay' ? line.outstanding : line.price)}
        </span>
      </div>
      {held && job && (
        <div className="flex flex-col gap-2 ps-9 pb-1">
          <Warnings held={held} />
          <ReleaseNote agreement={job} />
          {order && <LapsingChange agreement={job} order={order} />}
        </div>
      )}
    </li>
  );
}

interface BulkDialogProps extends DialogControl {
  action: BulkAction;
  lines: TaskLine[];
  /** How many more it would have suited, past the limit. */
  more: number;
  onDone: () => void;
}

export function BulkDialog({ action, lines, more, onDone, open, onClose }: BulkDialogProps) {
  const { replica } = useSession();
  const send = useSend();
  const methods = usePaymentMethods();
  const [choices, setChoices] = useState<BulkChoices>({ method: '', dueDate: 'flexible', sameDoer: true });
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>();
  const [busy, setBusy] = useState(false);
  const reports = useQuery(async (within) => {
    const jobs = action.key === 'confirm' ? lines.flatMap(({ job }) => job ?? []) : [];
    return new Map(
      await Promise.all(jobs.map(async (job) => [job.taskId, await readReport(within, job)] as const)),
    );
  }, []);
  const isTicked = ({ id }: TaskLine) => ticks[id] ?? !needsLook(reports?.get(id));
  const chosen = reports ? lines.filter(isTicked) : [];
  const flagged = lines.filter(({ id }) => needsLook(reports?.get(id))).length;
  const choose = (change: Partial<BulkChoices>) => setChoices({ ...choices, ...change });

  async function run() {
    if (busy || outcomes || !chosen.length) return;
    setBusy(true);
    setOutcomes({});
    try {
      for (const line of chosen) {
        const note = (verdict: Outcome['verdict']) =>
          setOutcomes((known) => ({ ...known, [line.id]: { name: nameOf(line), verdict } }));
        const sent = await send(await action.work(line, choices, replica), {
          quiet: true,
          about: nameOf(line),
        });
        note(isRefused(sent) ? sent.refusal : 'waiting');
        if (!isRefused(sent)) void verdictOn(replica, sent.n).then((refusal) => note(refusal ?? 'done'));
      }
    } finally {
      setBusy(false);
    }
  }

  function close() {
    if (busy) return;
    onClose();
    if (outcomes) onDone();
  }

  if (outcomes)
    return (
      <Dialog
        open={open}
        onClose={close}
        title={t('bulk::Result')}
        footer={
          <Button busy={busy} onClick={close}>
            {t('bulk::Done')}
          </Button>
        }
      >
        <BulkResult action={action} outcomes={Object.values(outcomes)} />
      </Dialog>
    );

  return (
    <Dialog
      open={open}
      onClose={close}
      title={t(action.title)}
      description={t(action.description)}
      footer={
        <>
          {action.key === 'pay' && (
            <p className="me-auto self-center font-semibold tabular-nums">
              {t('{amount} in all', {
                amount: formatMoney(chosen.reduce((sum, line) => sum + line.outstanding, 0)),
              })}
            </p>
          )}
          <Button variant="secondary" onClick={close}>
            {t('Go Back')}
          </Button>
          <Button
            variant={action.key === 'cancel' ? 'danger' : 'primary'}
            disabled={!chosen.length}
            onClick={() => void run()}
          >
            {t(action.label, { count: chosen.length })}
          </Button>
        </>
      }
    >
      {more > 0 && (
        <Notice>
          {t('One action takes at most {most, number} tasks, so these are the first of your selection.', {
            most: MOST_AT_ONCE,
          })}
        </Notice>
      )}
      {flagged > 0 && (
        <Notice
          tone="warning"
          title={t(
            '{count, plural, one {# report has defects or is incomplete} other {# reports have defects or are incomplete}}',
            { count: flagged },
          )}
        >
          {t('Such a job is left out unless you check it.')}
        </Notice>
      )}
      {action.key === 'pay' && (
        <ChoiceChips<string>
          optional
          label={t('Payment method')}
          options={methods}
          value={choices.method}
          onChange={(method) => choose({ method })}
        />
      )}
      {action.key === 'again' && (
        <ChoiceChips<string>
          label={t('Timeframe')}
          options={choicesOf(TIMEFRAMES)}
          value={choices.dueDate}
          onChange={(dueDate) => choose({ dueDate })}
        />
      )}
      {action.key === 'again' && lines.some(({ job }) => job) && (
        <Checkbox
          label={t('Offer each to the doer who did it, at the agreed price')}
          value={choices.sameDoer}
          onChange={(sameDoer) => choose({ sameDoer })}
        />
      )}
      <ul className="divide-y border-t">
        {reports &&
          lines.map((line) => (
            <Item
              key={line.id}
              {...{ action, line }}
              held={reports.get(line.id)}
              ticked={isTicked(line)}
              onTick={(ticked) => setTicks({ ...ticks, [line.id]: ticked })}
            />
          ))}
      </ul>
    </Dialog>
  );
}
