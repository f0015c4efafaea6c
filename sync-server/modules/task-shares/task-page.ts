import { isReady } from '../../../shared/domain/files/attachment';
import { signUpFor } from '../../../shared/domain/public-pages/paths';
import { sharedTaskPath } from '../../../shared/domain/public-pages/shared-task';
import { withoutContacts } from '../../../shared/domain/public-pages/without-contacts';
import { bidFormPath } from '../../../shared/domain/tasks/task-path';
import { decimalMoney, formatMoney } from '../../../shared/values/money/money';
import { formatDay } from '../../../shared/values/time/zones';
import { termsOf } from '../../../shared/values/words/term';
import { say } from '../../../shared/words/say';
import { termName } from '../../../shared/words/terms';
import { html, type Html } from '../../platform/http/html';
import { publicPage, type View } from '../public-pages/define-page';
import {
  badge,
  buttonLink,
  card,
  column,
  facts,
  pageTitle,
  photoGrid,
  section,
  written,
} from '../public-pages/parts';
import { findShared, listShared, type SharedTask } from './queries';

const photos = (task: SharedTask) => task.images.filter(isReady);

function cleaned(task: SharedTask): SharedTask {
  const clean = (text: string) => withoutContacts(text, task.street);
  return {
    ...task,
    title: clean(task.title),
    description: clean(task.description),
    location: clean(task.location),
    paymentTerms: clean(task.paymentTerms),
    paymentMethods: task.paymentMethods.map(clean),
    requirements: task.requirements.map(clean),
    checklist: task.checklist.map(clean),
  };
}

function deadline({ dueDay, dueOn }: SharedTask, { t, locale }: View): string {
  if (!dueDay) return t('timeframe::Flexible');
  // Always with its year, since a rendered page outlives the year that it was drawn in.
  const day = formatDay(dueDay, locale, 0);
  return dueOn ? t('On {day}', { day }) : day;
}

function summary(task: SharedTask, view: View): Html {
  const { t, site, locale, language } = view;
  const next = task.isOpen
    ? html`${buttonLink(signUpFor('doer', bidFormPath(task.id), language), t('Place a Bid'))}
        <p class="-mt-1 text-center text-sm text-muted">${t('Signing up is free, and takes one step.')}</p>`
    : buttonLink('/', t('Go to {name}', { name: site.name }), 'secondary');
  return card(
    html`<dl>
        <dt class="text-sm text-muted">${t('Budget')}</dt>
        <dd class="text-3xl font-bold text-brand tabular-nums">${formatMoney(task.budget, locale)}</dd>
      </dl>
      ${facts([
        [t('Location'), termName('place', task.location, view)],
        [t('Deadline'), deadline(task, view)],
      ])}
      ${next}`,
  );
}

function details(task: SharedTask, view: View): Html {
  const { t, photo } = view;
  const pictures = photos(task).map((file, index) => ({
    thumbnail: photo(file, 'thumbnail'),
    full: photo(file),
    alt: t('Photo {number, number}', { number: index + 1 }),
  }));
  const checklist = html`<div>
    <h3 class="text-sm text-muted">${t('Checklist')}</h3>
    <ol class="mt-1 list-decimal space-y-1 ps-6 font-medium marker:text-muted">
      ${task.checklist.map((item) => html`<li><bdi>${item}</bdi></li>`)}
    </ol>
  </div>`;
  return section(
    t('Task details'),
    html`${written(task.description)} ${pictures.length ? photoGrid(pictures) : ''}
    ${task.checklist.length ? checklist : ''}
    ${facts([
      [t('Requirements'), say(termsOf('requirement', task.requirements), view)],
      [t('Payment methods'), say(termsOf('paymentMethod', task.paymentMethods), view)],
      [t('Payment terms'), task.paymentTerms],
    ])}`,
  );
}

export const taskPage = publicPage({
  path: sharedTaskPath(':key'),
  find: (services, { key = '' }) => findShared(services, key),
  list: listShared,
  photos,
  render(found, view) {
    const { t, locale } = view;
    const task = cleaned(found);
    const [cover] = photos(task);
    const [category, place] = [
      termName('category', task.category, view),
      termName('place', task.location, view),
    ];
    const ended = task.isOpen ? '' : t('This task takes no more bids.');
    const notice = html`<p
      class="rounded-2xl border border-current/15 bg-warning-soft p-4 font-semibold text-warning"
    >
      ${ended}
    </p>`;
    return {
      title: task.title,
      description: [ended, formatMoney(task.budget, locale), place, task.description]
        .filter(Boolean)
        .join(' · '),
      image: cover && view.photo(cover),
      unlisted: !task.isOpen,
      // A JobPosting's description is read as HTML.
      structuredData: {
        '@type': 'Demand',
        url: view.url,
        name: task.title,
        description: task.description,
        image: photos(task).map((file) => view.origin + view.photo(file)),
        itemOffered: { '@type': 'Service', serviceType: category },
        areaServed: { '@type': 'Place', name: place },
        priceSpecification: {
          '@type': 'PriceSpecification',
          price: decimalMoney(task.budget),
          priceCurrency: 'USD',
        },
      },
      body: column(
        'wide',
        html`<div>
            ${pageTitle(task.title)}
            <p class="mt-2 flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
              ${badge(category, 'brand')} <span>${t('Posted by {name}', { name: task.firstName })}</span>
            </p>
          </div>
          ${ended && notice}
          <div class="grid items-start gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
            <div class="lg:sticky lg:top-20 lg:order-last">${summary(task, view)}</div>
            ${details(task, view)}
          </div>`,
      ),
    };
  },
});
