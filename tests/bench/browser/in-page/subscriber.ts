import { createElement, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { SessionContext } from '../../../../web/session/session';
import { useQuery } from '../../../../web/queries/use-query';
import type { Replica } from '../../../../web/replica/replica';

export const NEWEST = 30;

const readNewest = (replica: Replica) =>
  replica
    .rows('tasks')
    .where('[view.status+view.createdAt]')
    .between(['open', 0], ['open', Infinity])
    .reverse()
    .limit(NEWEST)
    .toArray();

/** Mounts a component that reads the newest tasks as a screen does. Gives a way to wait for one to reach it. */
export function mountSubscriber(replica: Replica): Promise<(id: string) => Promise<void>> {
  const awaited = new Map<string, () => void>();
  return new Promise((mounted) => {
    function Subscriber() {
      const rows = useQuery(readNewest, []);
      useLayoutEffect(() => {
        if (rows) mounted((id) => new Promise((arrived) => awaited.set(id, arrived)));
        for (const { id } of rows ?? []) awaited.get(id)?.();
      }, [rows]);
      return null;
    }
    createRoot(document.createElement('div')).render(
      createElement(SessionContext, { value: { replica } }, createElement(Subscriber)),
    );
  });
}
