import { CODE } from '../../../shared/domain/alert-settings/sms';
import { headline, type Notification } from '../../../shared/domain/alerts/notification';
import { countSegments, graphemesOf, simplify } from '../../channels/sms/gsm';

const MAX_SEGMENTS = 2;

const HOW_TO_STOP = 'Reply STOP to opt out.';

/** As much of a text's start as fits. */
function shorten(text: string, fits: (part: string) => boolean): string {
  if (fits(text)) return text;
  let kept = '';
  for (const grapheme of graphemesOf(text)) {
    if (!fits(`${kept}${grapheme}...`)) break;
    kept += grapheme;
  }
  return kept && `${kept.trimEnd()}...`;
}

/** The quote gives way first, then the actor's name, then the headline. The link is never cut. */
export function alertText(product: string, notification: Notification, link: string): string {
  const brand = simplify(product);
  const write = (title: string, quote = '') =>
    [`${brand}: ${title}`.trim(), quote, link, HOW_TO_STOP].filter(Boolean).join('\n');
  const fits = (title: string, quote = '') => countSegments(write(title, quote)) <= MAX_SEGMENTS;
  const titled = (actorName: string) => simplify(headline({ ...notification, actorName }));

  const someone = notification.title.startsWith('{name}') ? 'Someone' : 'someone';
  const named = titled(simplify(notification.actorName) || someone);
  const title = fits(named) ? named : shorten(titled(someone), fits);
  return write(
    title,
    shorten(simplify(notification.body), (quote) => fits(title, quote)),
  );
}

export const codeText = (product: string, code: string) =>
  `${simplify(product)}: your code is ${code}. It works for ${CODE.minutes} minutes. ${HOW_TO_STOP}`;
