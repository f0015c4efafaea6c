import type { ComponentProps, MouseEvent } from 'react';
import { createPath, useLinkClickHandler, useMatch, useResolvedPath, type To } from 'react-router-dom';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: To;
  replace?: boolean;
  state?: unknown;
}

/** The router's own would bring its prefetching and data routers into the first screen's script. */
export function Link({ to, replace, state, onClick, children, ...rest }: LinkProps) {
  const outside = typeof to === 'string' && /^[a-z]+:/i.test(to);
  const href = createPath(useResolvedPath(to));
  const follow = useLinkClickHandler(to, { replace, state, target: rest.target });

  function click(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.(event);
    if (!outside && !event.defaultPrevented) follow(event);
  }

  return (
    <a {...rest} href={outside ? to : href} onClick={click}>
      {children}
    </a>
  );
}

/** Marked as current at its own address. */
export function NavLink(props: LinkProps) {
  const current = useMatch(useResolvedPath(props.to).pathname);
  return <Link aria-current={current ? 'page' : undefined} {...props} />;
}
