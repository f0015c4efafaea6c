import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { rich } from './rich';

test.each([
  ['Sam', '<b>Sam has 2 bids</b> since <time>May</time>.'],
  ['<b>Sam</b><when/>', '<b>&lt;b&gt;Sam&lt;/b&gt;&lt;when/&gt; has 2 bids</b> since <time>May</time>.'],
])('a sentence holds elements, and the name %s as text', (name, markup) => {
  const sentence = rich('<b>{name} has {count, plural, one {# bid} other {# bids}}</b> since {when}.', {
    name,
    count: 2,
    when: <time>May</time>,
    b: (words) => <b>{words}</b>,
  });
  expect(renderToStaticMarkup(sentence)).toBe(markup);
});
