import { useBrandName, useConfig } from '../../session/account';
import { Link } from '../../ui/link';
import { LogoMark } from '../../ui/logo-mark';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';

const COLUMNS = {
  'For Task Doers': {
    'Find Tasks': '/browse',
    'How to Bid': '/help/bidding',
    'Success Stories': '/help/success',
  },
  'For Task Creators': {
    'Post a Task': '/post-task',
    'How Pricing Works': '/help/pricing',
    'Quality Guarantee': '/help/quality',
  },
  Support: { 'Help Center': '/help', Safety: '/help/safety', 'Privacy Policy': '/help/privacy' },
};

export function SiteFooter() {
  const name = useBrandName();
  const parentBrand = useConfig()?.parentBrand;
  return (
    <footer className="border-t bg-surface">
      <div className="gutter mx-auto grid max-w-6xl grid-cols-2 gap-x-6 gap-y-8 py-10 md:grid-cols-[2fr_1fr_1fr_1fr]">
        <div className="col-span-full grid content-start gap-2 text-sm text-muted md:col-span-1">
          <p className="flex items-center gap-2 text-lg font-bold text-ink">
            <LogoMark className="size-7" />
            {name}
          </p>
          <p>Get things done fast and free.{parentBrand && ` Powered by ${parentBrand}.`}</p>
          <p>
            Place names are from{' '}
            <TextLink external to="https://www.geonames.org/">
              {t('GeoNames')}
            </TextLink>
            , under CC BY 4.0. The national border is ©{' '}
            <TextLink external to="https://www.openstreetmap.org/copyright">
              {t('OpenStreetMap')}
            </TextLink>{' '}
            contributors.
          </p>
        </div>
        {Object.entries(COLUMNS).map(([title, links]) => (
          <nav key={title} aria-label={title} className="grid content-start text-sm">
            <h2 className="mb-1 font-bold">{title}</h2>
            {Object.entries(links).map(([label, to]) => (
              <Link
                key={to}
                to={to}
                className="flex min-h-11 items-center text-muted hover:text-ink hover:underline"
              >
                {label}
              </Link>
            ))}
          </nav>
        ))}
      </div>
    </footer>
  );
}
