import { CODE } from '../../../shared/domain/alert-settings/sms';
import type { Notification } from '../../../shared/domain/alerts/notification';
import type { Reader } from '../../../shared/values/words/message';
import { alertWords } from '../../../shared/words/alerts';
import { countSegments, graphemesOf, simplify } from '../../channels/sms/gsm';

const MAX_SEGMENTS = 2;

/** Stands for the name, to find where a language puts it. */
const SLOT = '\uFFFC';

const howToStop = ({ t }: Reader) => simplify(t('Reply STOP to opt out.'));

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
export function alertText(product: string, notification: Notification, link: string, reader: Reader): string {
  const { t } = reader;
  const [brand, stop] = [simplify(product), howToStop(reader)];
  const write = (title: string, quote = '') =>
    [`${brand}: ${title}`.trim(), quote, link, stop].filter(Boolean).join('\n');
  const fits = (title: string, quote = '') => countSegments(write(title, quote)) <= MAX_SEGMENTS;
  const titled = (actorName: string) => simplify(alertWords({ ...notification, actorName }, reader).title);

  const unnamed = alertWords({ ...notification, actorName: SLOT }, reader);
  const someone = unnamed.title.startsWith(SLOT) ? t('Someone') : t('mid-sentence::someone');
  const named = titled(simplify(notification.actorName) || someone);
  const title = fits(named) ? named : shorten(titled(someone), fits);
  return write(
    title,
    shorten(simplify(unnamed.body), (quote) => fits(title, quote)),
  );
}

export function codeText(product: string, code: string, reader: Reader): string {
  const { t } = reader;
  const text = t(
    '{product}: your code is {code}. It works for {minutes, plural, one {# minute} other {# minutes}}.',
    { product, code, minutes: CODE.minutes },
  );
  return `${simplify(text)} ${howToStop(reader)}`;
}

export const stoppedText = (product: string, { t }: Reader) =>
  simplify(t('{product}: you will get no more texts. Reply START to get them again.', { product }));

export function helpText(product: string, link: string, reader: Reader): string {
  const { t } = reader;
  const text = t('{product}: alerts about your tasks and jobs. Help: {link}', { product, link });
  return `${simplify(text)}\n${howToStop(reader)}`;
}
