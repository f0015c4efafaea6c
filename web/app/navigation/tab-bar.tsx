import { CountBadge } from '../../ui/count-badge';
import { Link } from '../../ui/link';
import { t } from '../../words/t';
import { useLinksIn } from './destinations';

export function TabBar() {
  return (
    <nav aria-label={t('Main')} className="flex flex-1">
      {useLinksIn('tabs').map(({ to, short, icon: Icon, count, name, current }) => (
        <Link
          aria-current={current}
          key={to}
          to={to}
          aria-label={name}
          className="group flex flex-1 flex-col items-center justify-center gap-0.5 rounded-control text-[length:min(var(--text-xs),3.8vw)]/(--text-xs--line-height) font-semibold whitespace-nowrap text-muted -outline-offset-2 aria-[current]:text-brand"
        >
          <span className="relative grid h-8 w-14 place-items-center rounded-full transition-colors group-aria-[current]:bg-brand-soft">
            <Icon aria-hidden className="size-5.5" />
            <CountBadge count={count} className="absolute -top-0.5 left-8.5 ring-2 ring-surface" />
          </span>
          {short}
        </Link>
      ))}
    </nav>
  );
}
