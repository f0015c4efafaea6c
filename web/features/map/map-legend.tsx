import { useSession } from '../../session/session';
import { TextLink } from '../../ui/text-link';
import { rich } from '../../words/rich';
import { t } from '../../words/t';

const key = 'flex items-center gap-1.5';

export function MapLegend({ circle }: { circle: { name: string; miles: number } | null }) {
  return (
    <ul aria-label={t('map::Key')} className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-muted">
      <li className={key}>
        <span className="size-3 rounded-full bg-brand" /> {t('Open tasks')}
      </li>
      <li className={key}>
        <span className="size-3 rounded-xs bg-accent" /> {t('Your jobs')}
      </li>
      {circle && (
        <li className={key}>
          <span className="size-3 rounded-full border border-brand bg-brand-soft" />
          {t('{miles, plural, one {# mile} other {# miles}} around {place}', {
            miles: circle.miles,
            place: circle.name,
          })}
        </li>
      )}
    </ul>
  );
}

export function MapNotes() {
  const { connection } = useSession();
  return (
    <p className="text-xs text-muted">
      {t('Pins mark towns, never addresses.')}
      {connection === 'offline' && ` ${t('You are offline, so tasks are as of the last sync.')}`}{' '}
      {rich(
        'States from the US Census Bureau. Roads and water from Natural Earth. Towns from <link>GeoNames</link>, under CC BY 4.0.',
        {
          link: (words) => (
            <TextLink external to="https://www.geonames.org/">
              {words}
            </TextLink>
          ),
        },
      )}
    </p>
  );
}
