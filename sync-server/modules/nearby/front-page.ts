import type { Nearby } from '../../../shared/domain/public-pages/answers';
import { isRefused, type Refused } from '../../../shared/values/refusals/refusal';
import { inLanguage } from '../../../shared/values/site/by-language';
import { feeWords, introOf, nearbyWords } from '../../../shared/words/front-page';
import { say } from '../../../shared/words/say';
import { html } from '../../platform/http/html';
import { hasStripe } from '../../platform/settings/stripe';
import { publicPage, type View } from '../public-pages/define-page';
import { buttonLink, card, column } from '../public-pages/parts';
import { findNearby } from './nearby';

function answer(nearby: Nearby | Refused, view: View) {
  if (isRefused(nearby))
    return html`<p class="font-medium text-danger">${say(nearby.refusal.message, view)}</p>`;
  const pages = nearby.pages.map(
    ({ url, title, location }) =>
      html`<li class="py-2">
        <a href="${url}?lang=${view.language}" dir="auto" class="font-semibold text-brand underline"
          >${title}</a
        >
        · ${location}
      </li>`,
  );
  return html`<p class="text-lg font-semibold">${nearbyWords(nearby, view.t)}</p>
    ${
      pages.length
        ? html`<ul class="divide-y">
            ${pages}
          </ul>`
        : ''
    }`;
}

/** For previews, search engines and browsers with no script. */
export const FRONT_PAGE = publicPage({
  path: '/',
  query: ['location'],
  withApp: true,
  find: async (services, { location = '' }) => ({
    location,
    cardPayments: hasStripe(services.settings),
    nearby: location ? await findNearby(services, location) : null,
  }),
  render({ location, cardPayments, nearby }, view) {
    const { t, site, language, origin } = view;
    const title = inLanguage(site.headline, language) || t('Get things done fast and free');
    const description = introOf(site, t, language);
    const form = html`<form action="/" class="flex flex-wrap items-end gap-2">
      <input type="hidden" name="lang" value="${language}" />
      <label class="grid grow gap-1.5 text-sm font-semibold">
        ${t('Town or ZIP code')}
        <input
          name="location"
          value="${location}"
          class="min-h-11 w-full rounded-control border border-line-strong bg-surface px-3.5 text-base font-normal"
        />
      </label>
      <button class="min-h-11 rounded-control border border-line-strong px-4.5 font-semibold">
        ${t('verb::Look')}
      </button>
    </form>`;
    return {
      title,
      description,
      structuredData: { '@type': 'WebSite', name: site.name, url: origin, description },
      body: html`<section class="panel-deep">
          <div class="gutter mx-auto grid max-w-3xl gap-5 sm:justify-items-start py-12">
            <h1 dir="auto" class="text-4xl font-bold tracking-tight text-balance">${title}</h1>
            <p dir="auto" class="text-lg whitespace-pre-line text-on-deep-muted">${description}</p>
            ${buttonLink(`/signup?lang=${language}`, t('Sign Up FREE'), 'accent')}
          </div>
        </section>
        ${column(
          'medium',
          html`${card(html`${form} ${nearby ? answer(nearby, view) : ''}`, t('Who works near you?'))}
            <section>
              <h2 class="text-lg font-bold">${t('What it costs')}</h2>
              <p class="mt-1">${feeWords({ feePercent: site.feePercent, cardPayments }, t)}</p>
            </section>
            <p class="text-sm text-muted">${t('Members’ pages need JavaScript.')}</p>`,
        )}`,
    };
  },
});
