import { renderToStaticMarkup } from 'react-dom/server';
import { MemoryRouter } from 'react-router-dom';
import { afterEach, expect, test, vi } from 'vitest';
import { Redirect } from './redirect';

afterEach(() => vi.unstubAllGlobals());

const Destination = () => Redirect({ to: '/today' }).props?.to ?? 'nowhere';

test.each([
  ['/', '/today'],
  ['/browse', 'nowhere'],
])('with the home page on screen and the address at %s, it leads to %s', (pathname, destination) => {
  vi.stubGlobal('location', { pathname });
  expect(
    renderToStaticMarkup(
      <MemoryRouter>
        <Destination />
      </MemoryRouter>,
    ),
  ).toBe(destination);
});
