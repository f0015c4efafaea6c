import { Card } from '../../ui/card';
import { t } from '../../words/t';

interface BarChartProps {
  title: string;
  /** The figure for the whole period. */
  headline: string;
  bars: { label: string; value: number | null }[];
  format: (value: number) => string;
}

const HEIGHT = 100;
const GAP = 0.2;

export function BarChart({ title, headline, bars, format }: BarChartProps) {
  const top = Math.max(...bars.map(({ value }) => value ?? -1));
  const peak = bars.find(({ value }) => value === top && value > 0);
  const summary = peak
    ? t('Highest: {figure}, {when}', { figure: format(top), when: peak.label })
    : t('Nothing to chart');
  return (
    <Card as="section" aria-label={title}>
      <h2 className="text-sm font-semibold text-muted">{title}</h2>
      <p className="text-2xl font-bold">{headline}</p>
      <p aria-hidden className="mt-2 mb-1 text-xs text-muted">
        {summary}
      </p>
      <svg
        role="img"
        aria-label={t('Bar chart. {summary}. The table below has every figure.', { summary })}
        viewBox={`0 0 ${bars.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="h-24 w-full border-y border-b-line-strong fill-brand [border-top-style:dashed] sm:h-32"
      >
        {bars.map(({ label, value }, index) => {
          const height = value ? Math.max(2, (value / top) * HEIGHT) : 0;
          return (
            <g key={index} className="hover:fill-brand-strong">
              <title>
                {value === null ? t('{when}: none', { when: label }) : `${label}: ${format(value)}`}
              </title>
              <rect x={index} width={1} height={HEIGHT} fill="transparent" />
              <rect x={index + GAP / 2} y={HEIGHT - height} width={1 - GAP} height={height} />
            </g>
          );
        })}
      </svg>
      <div aria-hidden className="mt-1 flex justify-between text-xs text-muted">
        <span>{bars[0]?.label}</span>
        {bars.length > 1 && <span>{bars.at(-1)?.label}</span>}
      </div>
    </Card>
  );
}
