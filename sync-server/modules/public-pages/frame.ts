import { writtenTexts } from '../../../shared/domain/site/legal-text';
import { languageName } from '../../../shared/values/words/language-name';
import { LEGAL_TITLES } from '../../../shared/words/legal';
import { html, Html } from '../../platform/http/html';
import { EVERY_READER, langOf } from '../../platform/words/readers';
import type { Content, View } from './define-page';
import { buttonLink } from './parts';

export interface Framing {
  /** The built app's page, for its stylesheet, font and icons. */
  built: string;
  withApp: boolean | undefined;
  isDemo: boolean;
  /** With no language. */
  path: string;
  /** What a change of language keeps. */
  query: Record<string, string>;
}

export const LANGUAGES = EVERY_READER.map(langOf);

const LOGO = '/icons/icon-192.png';

const LOOK_TAGS = /<link rel="(stylesheet|preload|icon|apple-touch-icon)"[^>]*>/g;
const APP_TAGS = /<(link|meta name="theme-color")[^>]*>|<script[^>]*><\/script>/g;

const SUMMARY_LENGTH = 200;

function summaryOf(text: string): string {
  const signs = Array.from(text.replace(/\s+/g, ' ').trim());
  return signs.slice(0, SUMMARY_LENGTH).join('') + (signs.length > SUMMARY_LENGTH ? '…' : '');
}

/** Entities mean nothing in a script, so what could end one is escaped in JSON's own way. */
function jsonLd(data: object): Html {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data }).replace(
    /[<>&\u2028\u2029]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return new Html(`<script type="application/ld+json">${json}</script>`);
}

function head(
  content: Content,
  { site, origin, url, locale }: View,
  { built, withApp, path }: Framing,
): Html {
  const links = new Html(built.match(withApp ? APP_TAGS : LOOK_TAGS)?.join('') ?? '');
  const description = summaryOf(content.description);
  const preview = { title: content.title, description, image: origin + (content.image ?? LOGO) };
  const graph = { ...preview, type: 'website', url, site_name: site.name, locale: locale.replace('-', '_') };
  const twitter = { ...preview, card: content.image ? 'summary_large_image' : 'summary' };
  return html`<meta charset="utf-8" />
    <meta
      name="viewport"
      content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content"
    />
    <title>${content.title} · ${site.name}</title>
    <meta name="description" content="${description}" />
    <meta name="color-scheme" content="light dark" />
    ${content.unlisted ? html`<meta name="robots" content="noindex" />` : ''}
    <link rel="canonical" href="${url}" />
    <link rel="alternate" hreflang="x-default" href="${origin + path}" />
    ${LANGUAGES.map((code) => html`<link rel="alternate" hreflang="${code}" href="${origin + path}?lang=${code}" />`)}
    ${Object.entries(graph).map(([name, value]) => html`<meta property="og:${name}" content="${value}" />`)}
    ${Object.entries(twitter).map(([name, value]) => html`<meta name="twitter:${name}" content="${value}" />`)}
    ${links}
    <link rel="stylesheet" href="/brand/theme.css" />
    ${content.structuredData ? jsonLd(content.structuredData) : ''}`;
}

function topBar({ t, site, language }: View, { path, query, isDemo }: Framing): Html {
  const otherLanguages = LANGUAGES.filter((code) => code !== language).map(
    (code) =>
      html`<a
        href="${path}?${String(new URLSearchParams({ ...query, lang: code }))}"
        lang="${code}"
        hreflang="${code}"
        class="flex min-h-11 items-center rounded-control px-2 text-sm font-semibold text-muted hover:text-ink"
        >${languageName(code, code)}</a
      >`,
  );
  const back = new URLSearchParams({ next: path, lang: language });
  return html`<header class="sticky top-0 z-40 border-b bg-surface">
    ${isDemo ? html`<p class="bg-accent-soft py-0.5 text-center text-xs font-semibold text-accent-ink">${t('Demo: all people and tasks are samples')}</p>` : ''}
    <div class="gutter mx-auto flex h-(--top-row-height) max-w-6xl items-center gap-1">
      <a
        href="/"
        class="flex h-11 min-w-11 flex-wrap items-center gap-x-2 overflow-hidden rounded-control pe-1"
      >
        <img src="${LOGO}" alt="" class="my-1.5 size-8 object-contain md:my-1 md:size-9" />
        <span
          class="line-clamp-2 grow basis-[min-content] text-lg/5 font-bold tracking-tight wrap-normal md:text-xl/5.5"
          >${site.name}</span
        >
      </a>
      <nav aria-label="${t('Main')}" class="flex shrink-0 grow items-center justify-end gap-1">
        ${otherLanguages} ${buttonLink(`/login?${String(back)}`, t('Log In'), 'secondary', 'sm')}
      </nav>
    </div>
  </header>`;
}

function footer({ t, site, language }: View): Html {
  const links = [
    { to: '/help', label: t('Help Center') },
    ...writtenTexts(site).map((name) => ({ to: `/${name}`, label: t(LEGAL_TITLES[name]) })),
  ];
  return html`<footer class="border-t bg-surface">
    <div class="gutter mx-auto flex max-w-6xl flex-wrap items-center gap-x-6 py-4 text-sm text-muted">
      <p class="grow font-bold text-ink max-sm:w-full max-sm:py-2">${site.name}</p>
      ${links.map(
        ({ to, label }) =>
          html`<a
            href="${to}?lang=${language}"
            class="flex min-h-11 items-center hover:text-ink hover:underline"
            >${label}</a
          >`,
      )}
    </div>
  </footer>`;
}

export function framed(content: Content, view: View, framing: Framing): string {
  const page = html`<div class="flex min-h-dvh flex-col">
    ${topBar(view, framing)}
    <main id="main" class="grow">${content.body}</main>
    ${footer(view)}
  </div>`;
  return html`<!doctype html>
    <html lang="${view.language}">
      <head>
        ${head(content, view, framing)}
      </head>
      <body>
        ${
          framing.withApp
            ? html`<div id="root"></div>
                <noscript>${page}</noscript>`
            : page
        }
      </body>
    </html>`.markup;
}
