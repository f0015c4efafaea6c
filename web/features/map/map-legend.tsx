import { useSession } from '../../session/session';
import { counted } from '../../ui/counted';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';

const key = 'flex items-center gap-1.5';

export function MapLegend({ circle }: { circle: { name: string; miles: number } | null }) {
  return (
    <ul aria-label={t('Key')} className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-muted">
      <li className={key}>
        <span className="size-3 rounded-full bg-brand" /> Open tasks
      </li>
      <li className={key}>
        <span className="size-3 rounded-xs bg-accent" /> Your jobs
      </li>
      {circle && (
        <li className={key}>
          <span className="size-3 rounded-full border border-brand bg-brand-soft" />
          {counted(circle.miles, 'mile')} around {circle.name}
        </li>
      )}
    </ul>
  );
}

export function MapNotes() {
  const { connection } = useSession();
  return (
    <p className="text-sm text-muted">
      Pins mark towns, never addresses.
      {connection === 'offline' && ' You are offline, so tasks are as of the last sync.'} Outlines from the US
      Census Bureau. Towns from{' '}
      <TextLink external to="https://www.geonames.org/">
        {t('GeoNames')}
      </TextLink>
      , under CC BY 4.0.
    </p>
  );
}
