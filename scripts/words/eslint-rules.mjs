import { placeholdersIn } from './find-messages.mjs';
import { caseFault } from './letter-case.mjs';

/**
 * @typedef {import('@typescript-eslint/types').TSESTree.Node} Node
 */

const CALLS = /^(t|msg|rich)$/;
const NOT_FOR_PEOPLE =
  /^(clsx|terms|deferred|lazyNamed|loaderOf|page|\w*Error|DOMException|RegExp|matchMedia|querySelector\w*|closest|matches|warn|error|where|includes|startsWith)$/;
const NAMES_OF_CODE =
  /^(className|\w*Class(es|Name)?|\w*_CLASS(ES)?|key|rel|d|points|viewBox|transform|autoComplete|sizes|rootMargin|headers|anchor|deliveryKind)$/;
const NAMES_OF_WORDS =
  /^(aria-(label|description|roledescription|valuetext)|alt|placeholder|noun|hint|title|\w*[lL]abel)$/;

/** @param {string} text */
function readsAsWords(text) {
  if (/^[¿¡“(]?[A-Z][a-z’]*[a-z]\b(?![\w/-]*[A-Z/])|^[AI] [a-z]/.test(text.trim())) return true;
  // Class names have hyphens or colons, and sentences seldom do in most of their words.
  const words = text.trim().split(/\s+/);
  const plain = words.filter((word) => /^[A-Za-z’]{2,}[.,:;?!]?$/.test(word));
  const isClass = (/** @type {string} */ word) =>
    /^(flex|grid|block|hidden|inline|relative|absolute|truncate|border|rounded|italic|underline|group|isolate|contents|fixed|sticky)$/.test(
      word,
    );
  return /\s/.test(text) && plain.some((word) => !isClass(word)) && plain.length * 2 >= words.length;
}

/** @type {(node: Node | null | undefined) => string} */
function nameOf(node) {
  if (node?.type === 'MemberExpression') return nameOf(node.property);
  if (node?.type === 'Literal') return String(node.value);
  return node?.type === 'Identifier' || node?.type === 'JSXIdentifier' ? node.name : '';
}

/** What a text is used for: the nearest node that is more than a choice between texts. @type {(node: Node) => Node} */
function holderOf(node) {
  const { parent } = node;
  if (!parent) return node;
  const passesOn = /^(Conditional|Logical|Array|TSAs)Expression$|^TemplateLiteral$/.test(parent.type);
  return passesOn || (parent.type === 'JSXExpressionContainer' && parent.parent.type === 'JSXAttribute')
    ? holderOf(parent)
    : parent;
}

/** @type {(node: Node, text: string) => boolean} */
function isShown(node, text) {
  const holder = holderOf(node);
  const hasWord = /[A-Za-z]{2}/.test(text);
  switch (holder.type) {
    case 'JSXExpressionContainer':
      return hasWord;
    case 'CallExpression':
    case 'NewExpression':
      return !NOT_FOR_PEOPLE.test(nameOf(holder.callee)) && readsAsWords(text);
    case 'BinaryExpression':
      return holder.operator === '+' && readsAsWords(text);
    case 'JSXAttribute':
    case 'Property':
    case 'VariableDeclarator': {
      const key =
        holder.type === 'Property' ? holder.key : holder.type === 'JSXAttribute' ? holder.name : holder.id;
      if (key === node || NAMES_OF_CODE.test(nameOf(key))) return false;
      return NAMES_OF_WORDS.test(nameOf(key)) ? hasWord : readsAsWords(text);
    }
    default:
      return (
        !/^(Import|Export|TSLiteralType|SwitchCase|TaggedTemplate)/.test(holder.type) && readsAsWords(text)
      );
  }
}

/** @type {(node: Node) => boolean} */
const isMessage = (node) =>
  node.parent?.type === 'CallExpression' &&
  CALLS.test(nameOf(node.parent.callee)) &&
  node.parent.arguments[0] === node;

/** @type {(node: Node | undefined) => boolean} */
const isInFunction = (node) => Boolean(node && (node.type.includes('Function') || isInFunction(node.parent)));

/** The element or the prop that a message is given to, as `Button` or `Dialog.title`. @type {(call: Node) => string} */
function placeOf(call) {
  const holder = holderOf(call);
  if (holder.type === 'JSXAttribute') return `${nameOf(holder.parent.name)}.${nameOf(holder.name)}`;
  return holder.parent?.type === 'JSXElement' ? nameOf(holder.parent.openingElement.name) : '';
}

/** What is wrong with a call of `t`, `msg` or `rich`. @type {(call: Node & { type: 'CallExpression' }) => string | null} */
function faultOf(call) {
  const [called, [message, values]] = [nameOf(call.callee), call.arguments];
  if (called !== 'msg' && !isInFunction(call))
    return 'A constant would keep the first language: hold msg(…), and call t when drawing.';
  if (message?.type === 'TemplateLiteral' || message?.type === 'BinaryExpression')
    return 'Write one whole sentence, with {names} for its values.';
  if (message?.type !== 'Literal') return null;
  const text = String(message.value);
  if (text !== text.trim()) return 'A message is no fragment, so it has no space at either end.';
  const wrongCase = caseFault(placeOf(call), text);
  if (wrongCase) return wrongCase;
  try {
    const wanted = new Set(placeholdersIn(text));
    const properties = values ? values.type === 'ObjectExpression' && values.properties : [];
    if (called === 'msg' || !properties || properties.some(({ type }) => type !== 'Property')) return null;
    const given = properties.map((one) => (one.type === 'Property' ? nameOf(one.key) : ''));
    const same = given.length === wanted.size && given.every((name) => wanted.has(name));
    return same ? null : `The message takes {${[...wanted].join(', ')}}, and is given {${given.join(', ')}}.`;
  } catch (error) {
    return String(error);
  }
}

const throughCatalogue = {
  /** @param {import('eslint').Rule.RuleContext} context */
  create(context) {
    /** @type {(node: Node, message?: string) => void} */
    const report = (node, message = 'This text bypasses the catalogue. Use t, rich or msg.') =>
      context.report({ loc: node.loc, message });
    /** @param {Node} node */
    function check(node) {
      if (node.type === 'JSXText' && /[A-Za-z]{2}/.test(node.value)) report(node);
      if (node.type === 'Literal' && typeof node.value === 'string') {
        if (/^en-[A-Z]{2}$/.test(node.value)) report(node, 'Use the reader’s locale.');
        else if (!isMessage(node) && isShown(node, node.value)) report(node);
      }
      if (
        node.type === 'TemplateLiteral' &&
        !isMessage(node) &&
        isShown(node, node.quasis.map(({ value }) => value.cooked).join('0'))
      )
        report(node);
      const fault =
        node.type === 'CallExpression' &&
        node.callee.type === 'Identifier' &&
        CALLS.test(node.callee.name) &&
        faultOf(node);
      if (fault) report(node, fault);
    }
    return { 'JSXText, Literal, TemplateLiteral, CallExpression': check };
  },
};

/** What rules, routes and the store hand to operators and programmers. */
const FOR_PROGRAMMERS = /^(Error|RuleError|StartupError|DOMException|fail|warn|error|info|debug|resolving)$/;
const NAMES_FOR_PROGRAMMERS = /^(export|erase|personal|kept|ignoresKey|deliveryKind|what)$/;
const TAKES_A_LABEL =
  /^(line|term|paragraphs|pasted|flag|choice|optionalChoice|id|textValue|listOf|instant|money|optionalMoney|fileIds)$/;

/** @type {(node: Node | null | undefined) => boolean} */
const isAddress = (node) => node?.type === 'Literal' && /^[A-Z]+ \//.test(String(node.value));

/** A closed list holds the spellings that REST and typed input take. @type {(node: Node | undefined) => boolean} */
const isSpelling = (node) =>
  Boolean(
    node && (('callee' in node && /^(options|terms)$/.test(nameOf(node.callee))) || isSpelling(node.parent)),
  );

/** @type {(node: Node, text: string) => boolean} */
function isProse(node, text) {
  const holder = holderOf(node);
  const called = 'callee' in holder ? nameOf(holder.callee) : '';
  if (TAKES_A_LABEL.test(called) && /^[A-Z]/.test(text)) return true;
  // SQL and keys are in lower case, and end in no full stop.
  if (!/^[A-Z][a-z’']* \S|[a-z] \S+[.?!]$/.test(text) || FOR_PROGRAMMERS.test(called)) return false;
  const beside =
    node.parent?.type === 'ArrayExpression'
      ? node.parent.elements
      : 'arguments' in holder
        ? holder.arguments
        : [];
  if (beside.some(isAddress) || /Route$/.test(called) || isSpelling(node)) return false;
  if (holder.type !== 'Property') return true;
  const inOpenApi =
    holder.parent.parent.type === 'CallExpression' && nameOf(holder.parent.parent.callee) === 'register';
  return !inOpenApi && !NAMES_FOR_PROGRAMMERS.test(nameOf(holder.key));
}

/** For code that shows nothing itself, and is full of SQL, keys and names that are no words. */
const onlyCodes = {
  /** @param {import('eslint').Rule.RuleContext} context */
  create(context) {
    /** @param {Node} node */
    function check(node) {
      const text =
        node.type === 'TemplateLiteral'
          ? node.quasis.map(({ value }) => value.cooked).join('0')
          : node.type === 'Literal' && node.value;
      if (typeof text === 'string' && !isMessage(node) && isProse(node, text))
        context.report({
          loc: node.loc,
          message: 'Give a code with phrase(…), and its words in shared/words.',
        });
    }
    return { 'Literal, TemplateLiteral': check };
  },
};

export const wordsPlugin = /** @type {import('eslint').ESLint.Plugin} */ (
  /** @type {unknown} */ ({ rules: { 'through-catalogue': throughCatalogue, 'only-codes': onlyCodes } })
);
