import { ClipboardList, UserRound } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Nearby } from '../../../shared/domain/public-pages/answers';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { nearbyWords } from '../../../shared/words/front-page';
import { LocationField } from '../../domain/places/location-field';
import { FormError, FormFrame } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { useAddress } from '../../ui/browser/use-address';
import { Button } from '../../ui/button';
import { language, t } from '../../words/t';

const ICON = 'size-5 shrink-0 text-muted';

export function NearYou() {
  const [params, setParams] = useAddress();
  const form = useForm({ location: params.get('location') ?? '' });
  const [nearby, setNearby] = useState<Nearby>();

  async function look(values: { location: string }) {
    const answer = await request<Nearby>('GET', `/api/nearby?${new URLSearchParams(values)}`);
    setNearby(isRefused(answer) ? undefined : answer);
    if (!isRefused(answer)) setParams(values);
    return answer;
  }

  // Back from a listed page, the address still has the town.
  const isAsked = useRef(params.has('location'));
  useEffect(() => {
    if (isAsked.current) void form.submit(look);
    isAsked.current = false;
  });

  return (
    <section
      aria-label={t('Who works near you?')}
      className="grid gap-x-12 gap-y-4 border-t pt-10 sm:pt-16 lg:grid-cols-2"
    >
      <FormFrame className="grid min-w-0 content-start gap-3" onSubmit={() => form.submit(look)}>
        <h2 className="text-2xl font-bold sm:text-3xl">{t('Who works near you?')}</h2>
        <div className="flex items-start gap-2">
          <LocationField
            hideLabel
            label={t('Your town')}
            className="min-w-0 flex-1"
            {...form.field('location')}
          />
          <Button type="submit" variant="secondary" className="min-h-12" busy={form.busy}>
            {t('verb::Look')}
          </Button>
        </div>
        <FormError form={form} />
      </FormFrame>
      <div role="status" className="grid min-w-0 content-center gap-2 empty:-mt-4">
        {nearby && <p className="text-xl font-semibold text-pretty">{nearbyWords(nearby, t)}</p>}
        {nearby && nearby.pages.length > 0 && (
          <ul className="divide-y">
            {nearby.pages.map(({ kind, url, title, location }) => (
              <li key={url}>
                <a
                  href={`${url}?lang=${language()}`}
                  className="group flex min-h-11 items-center gap-x-3 py-2"
                >
                  {kind === 'task' ? (
                    <ClipboardList aria-hidden className={ICON} />
                  ) : (
                    <UserRound aria-hidden className={ICON} />
                  )}
                  <bdi className="min-w-0 flex-1 font-semibold text-brand group-hover:underline">{title}</bdi>
                  <span className="max-w-2/5 text-end text-sm text-muted">{location}</span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
