import { createElement, Fragment, type ReactNode } from 'react';
import type { Literal, Message, Values } from '../../shared/values/words/message';
import { t } from './t';

type Part = ReactNode | ((children: ReactNode) => ReactNode);

const TAG = /<(\w+)(?:\/>|>(.*?)<\/\1>)/s;

function drawn(text: string, parts: Record<string, Part>): ReactNode {
  const [before, ...rest] = text.split(TAG) as (string | undefined)[];
  const nodes: ReactNode[] = [before];
  for (let at = 0; at < rest.length; at += 3) {
    const [name = '', inner = '', after] = rest.slice(at, at + 3);
    const part = parts[name];
    nodes.push(typeof part === 'function' ? part(drawn(inner, parts)) : part, after);
  }
  return createElement(Fragment, null, ...nodes.filter((node) => node !== ''));
}

/**
 * A whole sentence with elements in it. `{name}` takes a text, a number or an element, and `<name>…</name>` a function
 * that wraps its words. A user's text is never read as a tag.
 */
export function rich<Text extends string>(
  message: Message | Literal<Text>,
  parts: Record<string, Part>,
): ReactNode {
  const values: Values = {};
  for (const [name, part] of Object.entries(parts))
    values[name] =
      typeof part === 'number' || (typeof part === 'string' && !part.includes('<')) ? part : `<${name}/>`;
  return drawn(t(message, values), parts);
}
