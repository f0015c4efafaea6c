import { setupI18n, type Messages } from '@lingui/core';
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import { englishOf, localeOf, msg, type Translate } from './message';

const DISGUISES = { '\\': 'a', '\uE000': 'b' };

/**
 * Lingui would read a typed `\u00e9` as an escape, so a backslash passes through it in disguise. A time that ends in
 * "p.m." is marked, since that stop also ends its sentence.
 */
const disguised = (text: string) =>
  text
    .replace(/[\\\uE000]/g, (sign) => `\uE000${DISGUISES[sign as keyof typeof DISGUISES]}`)
    .replace(/\d\s[ap]\.\s?m\.$/, '$&\uE000c');

const undisguised = (text: string) =>
  text.replace(/\uE000(a|b|c\.?)/g, (_, sign) => (sign === 'a' ? '\\' : sign === 'b' ? '\uE000' : ''));

/** Puts messages into one language. One that its catalogue lacks is given in English. */
export function translator(
  language: string,
  catalogue: Messages,
  compile?: (text: string) => CompiledMessage,
): Translate {
  const locale = localeOf(language);
  const i18n = setupI18n({ locale, messages: { [locale]: catalogue } });
  if (compile) i18n.setMessagesCompiler(compile);
  return (message, values = {}) => {
    const { id, english } = msg(message);
    if (!Object.hasOwn(catalogue, id) && !id.includes('{')) return englishOf(id);
    const given = Object.entries(values).map(([name, value]): [string, unknown] => [
      name,
      typeof value === 'string' ? disguised(value) : value,
    ]);
    // Its type asks for text, though it takes the compiled form too.
    const fallback = (english ?? englishOf(id)) as string;
    return undisguised(i18n._(id, Object.fromEntries(given), { message: fallback }));
  };
}
