export interface Figure {
  name: string;
  value: number;
  target: number;
  met: boolean;
  /** What was behind the value, for the report. */
  detail: string;
}

/** A group of figures that share their set-up. `rounds` is 5 unless a quicker look was asked for. */
export type Benchmark = (rounds: number) => Promise<Figure[]>;

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];

export const median = (values: number[]) => percentile(values, 0.5);

export const brief = (value: number) => Number(value.toPrecision(3));

export const atMost = (name: string, value: number, target: number, detail = ''): Figure => ({
  name,
  value: brief(value),
  target,
  met: value <= target,
  detail,
});

export const atLeast = (name: string, value: number, target: number, detail = ''): Figure => ({
  name,
  value: brief(value),
  target,
  met: value >= target,
  detail,
});

/** Measures ours and its baseline by turns, each first as often as the other, and takes the median of the rounds' ratios. */
export async function interleaved(
  rounds: number,
  unit: string,
  ours: () => Promise<number>,
  baseline: () => Promise<number>,
) {
  const pairs: { ours: number; baseline: number }[] = [];
  for (let round = 0; round < rounds; round++)
    pairs.push(
      round % 2
        ? { baseline: await baseline(), ours: await ours() }
        : { ours: await ours(), baseline: await baseline() },
    );
  const middle = (side: 'ours' | 'baseline') => brief(median(pairs.map((pair) => pair[side])));
  return {
    ratio: median(pairs.map((pair) => pair.ours / pair.baseline)),
    detail: `${middle('ours')} against ${middle('baseline')} ${unit}`,
  };
}
