import { fullName } from '../../../shared/domain/people/person';
import { publishedPath } from '../../../shared/domain/public-pages/handle';
import { signUpFor } from '../../../shared/domain/public-pages/paths';
import { decimalMoney, formatMoney } from '../../../shared/values/money/money';
import { LICENSE_STATE_NAMES, licenseDetails } from '../../../shared/words/licenses';
import { termName } from '../../../shared/words/terms';
import { html, type Html } from '../../platform/http/html';
import { publicPage, type View } from '../public-pages/define-page';
import {
  badge,
  buttonLink,
  card,
  column,
  pageTitle,
  photoGrid,
  section,
  written,
} from '../public-pages/parts';
import { findPublished, forStrangers, listPublished, titleOf, type Published } from './queries';

const STATE_TONES = { checked: 'success', declared: 'outline', lapsed: 'neutral' } as const;

const ratingOf = ({ ratingTotal, reviewCount }: Published) =>
  Math.round((ratingTotal / reviewCount) * 10) / 10;

const placeOf = ({ location }: Published, view: View) => termName('place', forStrangers(location), view);

/** Nothing for an empty list. */
const listSection = (title: string, items: Html[]) =>
  items.length
    ? section(
        title,
        html`<ul class="flex flex-col gap-4">
          ${items.map((item) => html`<li class="flex flex-col gap-0.5">${item}</li>`)}
        </ul>`,
      )
    : '';

const heading = (title: string, beside: Html) =>
  html`<div class="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1">
    <h3 dir="auto" class="font-semibold">${title}</h3>
    ${beside}
  </div>`;

const aside = (text: string) => html`<p class="text-sm text-muted">${text}</p>`;

function summary(doer: Published, view: View): Html {
  const { t, photo, language } = view;
  const { picture, reviewCount } = doer;
  const name = forStrangers(fullName(doer));
  const hire = signUpFor('creator', `/post-task?invite=${doer.id}`, language);
  return card(
    html`<div class="flex items-center gap-4">
        ${picture ? html`<img src="${photo(picture, 'thumbnail')}" alt="" class="size-20 shrink-0 rounded-full bg-sunken object-cover" />` : ''}
        <div class="min-w-0">
          ${pageTitle(titleOf(doer))}
          <p class="mt-1 text-muted">
            ${[doer.businessName && name, placeOf(doer, view)].filter(Boolean).join(' · ')}
          </p>
        </div>
      </div>
      ${
        reviewCount
          ? html`<p class="font-semibold">
              <span aria-hidden="true" class="text-warning">★</span>
              ${t('Rated {rating} out of 5, {count, plural, one {# review} other {# reviews}}', { rating: ratingOf(doer), count: reviewCount })}
            </p>`
          : ''
      }
      ${buttonLink(hire, t('Hire {name}', { name: forStrangers(doer.firstName) }))}
      <p class="-mt-1 text-center text-sm text-muted">${t('Signing up is free, and takes one step.')}</p>`,
  );
}

function work(doer: Published, view: View): Html {
  const { t, photo, locale } = view;
  const services = doer.services.map(
    ({ category, rate, experience, description }) =>
      html`${heading(
        termName('category', category, view),
        html`<p class="font-bold text-brand tabular-nums">
          ${t('{rate} / hour', { rate: formatMoney(rate, locale) })}
        </p>`,
      )}
      ${experience && aside(t('Experience: {experience}', { experience: termName('experience', experience, view) }))}
      ${description && written(forStrangers(description))}`,
  );
  const licenses = doer.licenses.map(
    ({ state, ...license }) =>
      html`${heading(forStrangers(license.title), badge(t(LICENSE_STATE_NAMES[state]), STATE_TONES[state]))}
      ${aside(licenseDetails({ ...license, issuer: forStrangers(license.issuer) }, state, view))}`,
  );
  const pictures = doer.portfolio.map((file, index) => ({
    thumbnail: photo(file, 'thumbnail'),
    full: photo(file),
    alt: t('Photo {number, number}', { number: index + 1 }),
  }));
  const month = new Intl.DateTimeFormat(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const reviews = doer.reviews.map(
    ({ category, rating, comment, createdAt }) =>
      html`<p role="img" aria-label="${t('Rated {rating} out of 5', { rating })}" class="text-warning">
          ${'★'.repeat(rating).padEnd(5, '☆')}
        </p>
        ${comment && written(comment)}
        ${aside(`${termName('category', category, view)} · ${month.format(createdAt)}`)}`,
  );
  return html`${doer.bio && section(t('profile::About'), written(forStrangers(doer.bio)))}
  ${pictures.length ? section(t('Portfolio'), photoGrid(pictures)) : ''}
  ${listSection(t('Services'), services)} ${listSection(t('Licenses and insurance'), licenses)}
  ${listSection(t('Reviews'), reviews)}`;
}

function structuredData(doer: Published, view: View, image: string | undefined) {
  const { reviewCount } = doer;
  return {
    '@type': 'LocalBusiness',
    url: view.url,
    name: titleOf(doer),
    description: forStrangers(doer.bio) || undefined,
    image: image && view.origin + image,
    address: doer.location ? { '@type': 'PostalAddress', addressLocality: placeOf(doer, view) } : undefined,
    aggregateRating: reviewCount
      ? { '@type': 'AggregateRating', ratingValue: ratingOf(doer), reviewCount }
      : undefined,
    makesOffer: doer.services.map(({ category, rate }) => ({
      '@type': 'Offer',
      itemOffered: { '@type': 'Service', serviceType: termName('category', category, view) },
      priceSpecification: {
        '@type': 'UnitPriceSpecification',
        price: decimalMoney(rate),
        priceCurrency: 'USD',
        unitCode: 'HUR',
      },
    })),
  };
}

const photos = ({ picture, portfolio }: Published) => [...(picture ? [picture] : []), ...portfolio];

export const profilePage = publicPage({
  path: publishedPath(':handle'),
  find: (services, { handle = '' }) => findPublished(services, handle),
  list: listPublished,
  photos,
  render(doer, view) {
    const [cover] = photos(doer);
    const image = cover && view.photo(cover);
    const trades = new Set(doer.services.map(({ category }) => termName('category', category, view)));
    return {
      title: titleOf(doer),
      description:
        [[...trades].join(', '), placeOf(doer, view), forStrangers(doer.bio)].filter(Boolean).join(' · ') ||
        titleOf(doer),
      image,
      structuredData: structuredData(doer, view, image),
      body: column(
        'wide',
        html`<div class="grid items-start gap-x-10 gap-y-6 lg:grid-cols-[24rem_minmax(0,1fr)]">
          <div class="min-w-0 lg:sticky lg:top-20">${summary(doer, view)}</div>
          <div class="flex min-w-0 flex-col gap-5 sm:gap-6">${work(doer, view)}</div>
        </div>`,
      ),
    };
  },
});
