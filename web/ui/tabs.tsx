import { clsx } from 'clsx';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import type { Option } from './fields/option';

const variants = {
  line: {
    list: 'shadow-[inset_0_-1px_var(--color-line)] @xl:gap-2',
    tab: 'min-h-12 rounded-t-lg border-b-3 border-transparent pt-0.75 aria-selected:border-brand aria-selected:text-brand @xl:text-base',
  },
  segmented: {
    list: 'rounded-[0.9375rem] bg-ink/6 p-0.75 @xl:w-fit',
    tab: 'min-h-11 rounded-control border border-transparent aria-selected:border-line-strong/55 aria-selected:bg-raised aria-selected:text-ink aria-selected:shadow-card',
  },
};

export interface Tab<T extends string = string> extends Option<T> {
  count?: number;
}

interface TabsProps<T extends string> {
  label: string;
  tabs: readonly Tab<T>[];
  value: T;
  onChange: (value: NoInfer<T>) => void;
  variant?: keyof typeof variants;
  className?: string;
  /** The selected tab's content. */
  children: ReactNode;
}

function centerInRow(tab: HTMLElement | null) {
  const row = tab?.parentElement;
  if (row && row.childElementCount > 4)
    row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}

export function Tabs<T extends string>({
  label,
  tabs,
  value,
  onChange,
  variant = 'line',
  className,
  children,
}: TabsProps<T>) {
  const id = useId();
  const selected = Math.max(
    0,
    tabs.findIndex((tab) => tab.value === value),
  );
  // Four labels fit across a phone only with their counts underneath.
  const stacked = tabs.length === 4 && tabs.some((tab) => tab.count !== undefined);
  // A phone has room for five short labels.
  const scrolls = tabs.length > 4 && tabs.map(({ label }) => label).join('').length > 32;

  function move(event: KeyboardEvent, from: number) {
    const targets: Record<string, number> = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    const tab = tabs[index];
    if (tab) onChange(tab.value);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div className={clsx('min-w-0', className)}>
      <div className="@container">
        <div
          role="tablist"
          aria-label={label}
          className={clsx(
            'flex max-w-full',
            'relative overflow-x-auto',
            // On a phone a long row scrolls, and its fading end says so.
            scrolls && '@max-xl:mask-r-from-85% @max-xl:pe-10 @xl:flex-wrap',
            variants[variant].list,
          )}
        >
          {tabs.map((tab, index) => (
            <button
              key={tab.value}
              type="button"
              role="tab"
              id={`${id}-${index}`}
              ref={index === selected ? centerInRow : undefined}
              aria-selected={index === selected}
              aria-controls={`${id}-panel`}
              tabIndex={index === selected ? 0 : -1}
              onClick={() => onChange(tab.value)}
              onKeyDown={(event) => move(event, index)}
              className={clsx(
                'flex flex-[1_0_auto] items-center justify-center gap-x-1.5 px-1 text-sm font-semibold whitespace-nowrap text-muted -outline-offset-2 transition-colors hover:text-ink @xl:flex-none @xl:px-4',
                scrolls && '@max-xl:px-3',
                stacked && '@max-xl:flex-col @max-xl:py-1.5',
                variants[variant].tab,
              )}
            >
              {tab.label}{' '}
              {tab.count !== undefined && (
                <span
                  className={clsx(
                    'min-w-5 rounded-full px-1.5 py-px text-xs tabular-nums',
                    index === selected ? 'bg-brand text-on-brand' : 'bg-ink/8 text-muted',
                  )}
                >
                  {tab.count > 99 ? '99+' : tab.count}
                </span>
              )}
            </button>
          ))}
        </div>
      </div>
      <div
        role="tabpanel"
        id={`${id}-panel`}
        aria-labelledby={`${id}-${selected}`}
        tabIndex={0}
        className="mt-4 flex flex-col gap-4 rounded-lg sm:mt-5"
      >
        {children}
      </div>
    </div>
  );
}
