import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { parseSync, Visitor } from 'vite';

const CALLS = ['t', 'msg', 'rich'];

/**
 * Each literal that is given to `t`, `msg` or `rich`.
 * @param {string} file
 * @param {string} code
 */
export function findMessages(file, code) {
  /** @type {{ id: string, start: number, end: number }[]} */
  const found = [];
  if (!/\b(t|msg|rich)\(/.test(code)) return found;
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      const called = callee.type === 'Identifier' && CALLS.includes(callee.name);
      if (called && first?.type === 'Literal' && typeof first.value === 'string')
        found.push({ id: first.value, start: first.start, end: first.end });
    },
  }).visit(parseSync(file, code).program);
  return found;
}

/** @param {import('@lingui/message-utils/compileMessage').CompiledMessage} tokens @returns {string[]} */
function namesIn(tokens) {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, , cases] = token;
    const branches = cases && typeof cases === 'object' ? Object.values(cases) : [];
    return [name, ...branches.flatMap((branch) => (Array.isArray(branch) ? namesIn(branch) : []))];
  });
}

/**
 * The values and tags that a message takes, in the order of the alphabet. It throws for bad syntax.
 * @param {string} text
 */
export const placeholdersIn = (text) =>
  [...new Set([...namesIn(compileMessageOrThrow(text)), ...(text.match(/(?<=<\/)\w+/g) ?? [])])].sort();
