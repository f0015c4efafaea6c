/** Markup that `html` has built, and so will not escape again. */
export class Html {
  constructor(readonly markup: string) {}
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

type Part = string | Html | Html[];

const markupOf = (part: Part = '') =>
  typeof part === 'string'
    ? escaped(part)
    : [part]
        .flat()
        .map(({ markup }) => markup)
        .join('');

/** A template in which every string is text. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]) =>
  new Html(strings.map((string, index) => string + markupOf(parts[index])).join(''));
