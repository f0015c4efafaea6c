import { html, type Html } from '../../platform/http/html';

// The look of the components in web/ui, for pages that have no script.

const BUTTON = 'inline-flex items-center justify-center rounded-control border text-center font-semibold';

const VARIANTS = {
  primary: 'border-transparent bg-brand text-on-brand hover:bg-brand-strong',
  secondary: 'border-line-strong/55 bg-surface text-ink hover:border-line-strong hover:bg-sunken',
  accent: 'border-transparent bg-accent text-on-accent hover:brightness-105',
  ghost: 'border-transparent text-brand hover:bg-brand-soft',
};

const SIZES = { sm: 'min-h-11 px-3 py-1.5 text-sm', lg: 'min-h-13 px-6 py-2 text-lg' };

export const buttonLink = (
  to: string,
  label: string,
  variant: keyof typeof VARIANTS = 'primary',
  size: keyof typeof SIZES = 'lg',
) => html`<a href="${to}" class="${BUTTON} ${VARIANTS[variant]} ${SIZES[size]}">${label}</a>`;

const WIDTHS = { narrow: 'max-w-lg', medium: 'max-w-3xl', wide: 'max-w-6xl' };

export const column = (width: keyof typeof WIDTHS, content: Html) =>
  html`<div
    class="gutter mx-auto flex w-full flex-col gap-5 pt-6 pb-10 sm:gap-6 sm:pt-10 sm:pb-16 ${WIDTHS[width]}"
  >
    ${content}
  </div>`;

export const pageTitle = (title: string) =>
  html`<h1 dir="auto" class="text-2xl font-bold text-pretty sm:text-3xl">${title}</h1>`;

export const card = (content: Html, title?: string) =>
  html`<section class="flex min-w-0 flex-col gap-4 rounded-card border bg-surface p-4 shadow-card sm:p-5">
    ${title ? html`<h2 class="text-lg font-bold">${title}</h2>` : ''} ${content}
  </section>`;

/** A part of a page, with no box. The page's one card holds its next step. */
export const section = (title: string, content: Html) =>
  html`<section class="flex min-w-0 flex-col gap-3 not-first-of-type:border-t not-first-of-type:pt-5">
    <h2 class="text-lg font-bold">${title}</h2>
    ${content}
  </section>`;

const TONES = {
  neutral: 'border-transparent bg-ink/8 text-muted',
  brand: 'border-transparent bg-brand-soft text-brand',
  success: 'border-transparent bg-success-soft text-success',
  outline: 'border-dashed border-line-strong text-muted',
};

export const badge = (text: string, tone: keyof typeof TONES = 'neutral') =>
  html`<span
    dir="auto"
    class="inline-flex w-fit rounded-lg border px-2 py-0.5 text-xs font-semibold ${TONES[tone]}"
    >${text}</span
  >`;

/** A user's text, with its line breaks. */
export const written = (text: string) => html`<p dir="auto" class="whitespace-pre-line">${text}</p>`;

/** Leaves out those with no value. */
export const facts = (list: [label: string, value: string][]) =>
  list.every(([, value]) => !value)
    ? html``
    : html`<dl class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8rem),1fr))] gap-x-6 gap-y-3.5">
        ${list
          .filter(([, value]) => value)
          .map(
            ([label, value]) =>
              html`<div>
                <dt class="text-sm text-muted">${label}</dt>
                <dd dir="auto" class="w-fit font-medium">${value}</dd>
              </div>`,
          )}
      </dl>`;

export const photoGrid = (photos: { thumbnail: string; full: string; alt: string }[]) =>
  html`<div class="grid grid-cols-3 gap-2 sm:grid-cols-4">
    ${photos.map(
      ({ thumbnail, full, alt }) =>
        html`<a href="${full}" class="rounded-control"
          ><img
            src="${thumbnail}"
            alt="${alt}"
            loading="lazy"
            class="aspect-square w-full rounded-control bg-sunken object-cover"
        /></a>`,
    )}
  </div>`;
