import { ArrowRight } from 'lucide-react';
import { msg } from '../../../shared/values/words/message';
import { Headline } from '../../domain/front-page/headline';
import { useAccount } from '../../session/account';
import { ButtonLink } from '../../ui/button';
import { Link } from '../../ui/link';
import { t } from '../../words/t';
import { HeroExample } from './hero-example';

const WAYS = [
  { path: '/browse', title: msg('Browse Tasks'), text: msg('Find work nearby') },
  { path: '/browse-doers', title: msg('Browse Doers'), text: msg('Find someone to hire') },
];

/** The page's three destinations, of which posting leads. */
export function Hero() {
  const { identity, config } = useAccount();
  const to = (path: string) =>
    identity ? path : `/api/login?${new URLSearchParams({ next: path, tab: 'signup' })}`;
  return (
    <section className="panel-deep">
      <div className="gutter mx-auto grid max-w-6xl grid-cols-1 items-center gap-10 py-10 sm:py-20 lg:grid-cols-[3fr_2fr] lg:gap-16">
        <div className="grid grid-cols-1 justify-items-start gap-5">
          <Headline as="h1" site={config ?? {}} />
          <ButtonLink size="lg" variant="accent" className="max-sm:w-full sm:px-10" to={to('/post-task')}>
            {t('Post a Task')}
          </ButtonLink>
          <section className="mt-2 grid w-full max-w-xl grid-cols-1 gap-2 sm:grid-cols-2">
            <h2 className="col-span-full text-sm font-semibold text-on-deep-muted">{t('Start exploring')}</h2>
            {WAYS.map(({ path, title, text }) => (
              <Link
                key={path}
                to={to(path)}
                className="flex items-center gap-3 rounded-control border border-on-deep/25 px-4 py-2.5 hover:bg-on-deep/10"
              >
                <span className="min-w-0 flex-1">
                  <span className="block font-semibold">{t(title)}</span>
                  <span className="block text-sm text-on-deep-muted">{t(text)}</span>
                </span>
                <ArrowRight aria-hidden className="size-5" />
              </Link>
            ))}
          </section>
        </div>
        <HeroExample />
      </div>
    </section>
  );
}
