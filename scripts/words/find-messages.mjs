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
