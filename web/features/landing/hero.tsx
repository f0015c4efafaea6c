import { Check } from 'lucide-react';
import { Headline } from '../../domain/front-page/headline';
import { useAccount } from '../../session/account';
import { ButtonLink } from '../../ui/button';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';
import { HeroExample } from './hero-example';

export function Hero() {
  const { identity, config } = useAccount();
  const to = (path: string) => (identity ? path : `/api/login?${new URLSearchParams({ next: path })}`);
  return (
    <section className="panel-deep">
      <div className="gutter mx-auto grid max-w-6xl grid-cols-1 items-center gap-10 py-12 sm:py-20 lg:grid-cols-[3fr_2fr] lg:gap-16">
        <div className="grid justify-items-start gap-5">
          <Headline as="h1" site={config ?? {}} />
          <div className="mt-1 grid w-full grid-cols-2 gap-3 sm:flex sm:flex-wrap">
            <ButtonLink size="lg" variant="accent" className="col-span-2" to={to('/post-task')}>
              {t('Post a Task')}
            </ButtonLink>
            <ButtonLink variant="secondary" to={to('/browse')}>
              {t('Browse Tasks')}
            </ButtonLink>
            <ButtonLink variant="secondary" to={to('/browse-doers')}>
              {t('Browse Doers')}
            </ButtonLink>
          </div>
          {!identity && (
            <p className="flex flex-wrap items-center gap-x-4 text-sm text-on-deep-muted">
              <span className="flex items-center gap-1.5">
                <Check aria-hidden className="size-4.5 text-accent" />
                {t('No credit card required')}
              </span>
              <TextLink standalone to="/signup" className="text-on-deep! decoration-current!">
                {t('Sign Up FREE')}
              </TextLink>
            </p>
          )}
        </div>
        <HeroExample />
      </div>
    </section>
  );
}
