import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import { jobInput } from '../../../domain/hires/job-parties';
import { shownText } from '../../../domain/outlines/outline-words';
import { useAct } from '../../../mutations/use-send';
import { TextArea, TextField } from '../../../ui/fields/text-field';
import { said } from '../../../words/said';
import { aboutItem, useFilling } from '../filling/filling';
import { ReportText } from '../filling/report-text';
import { ToggleRow } from '../filling/toggle-row';

function Choice({ item }: { item: ReportItem }) {
  const { agreement } = useFilling();
  const act = useAct();
  const choose = (answer: string | null) =>
    act(
      {
        name: 'proof.save',
        input: { ...jobInput(agreement), item: item.id, answer: answer ?? '', was: { answer: item.answer } },
      },
      { about: aboutItem(agreement, item) },
    );
  return (
    <ToggleRow
      label={said(item.label)}
      options={(item.asks.choices ?? []).map((value) => ({ value, label: shownText(value) }))}
      value={item.answer}
      onChange={(answer) => void choose(answer)}
      className="me-auto flex-1 sm:max-w-sm"
    />
  );
}

/** The control of an item that asks for text, a number or a choice. */
export function Answer({ item }: { item: ReportItem }) {
  if (item.kind === 'choice') return <Choice item={item} />;
  const { unit = '' } = item.asks;
  const named = { label: said(item.label), hideLabel: true };
  return (
    <ReportText item={item} part="answer">
      {(field) =>
        item.kind === 'number' ? (
          <TextField
            // An iPhone's keypad has no minus, which a temperature may need.
            inputMode={/[°º]/.test(unit) ? 'text' : 'decimal'}
            autoComplete="off"
            suffix={unit && shownText(unit)}
            className="sm:max-w-sm"
            {...named}
            {...field}
          />
        ) : (
          <TextArea rows={1} {...named} {...field} />
        )
      }
    </ReportText>
  );
}
