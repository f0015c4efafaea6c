import { createElement, type ComponentProps } from 'react';

/** What the build puts in place of Lucide's `createLucideIcon`, which is 1 kB of options that no screen uses. */
export function drawIcon({ node }: { node: [tag: string, attributes: object][] }) {
  const shapes = node.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }));
  return function Icon(props: ComponentProps<'svg'>) {
    return (
      <svg
        aria-hidden={'aria-label' in props ? undefined : true}
        width={24}
        height={24}
        viewBox="0 0 24 24"
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
        {...props}
      >
        {shapes}
      </svg>
    );
  };
}
