import { use, useEffect } from 'react';
import { LoadDescriptors } from '../../mutations/descriptor';
import { loaderOf } from '../../ui/loading/lazy-named';

export const loadTaskPage = loaderOf(() => import('../../features/task/task-page'), 'TaskPage');

/** Has a task's page ready before a card is tapped. Only from the service worker's cache, where that cannot fail. */
export function useNextPageLoaded(): void {
  const loadDescriptors = use(LoadDescriptors);
  useEffect(() => {
    if ('serviceWorker' in navigator && navigator.serviceWorker.controller)
      void Promise.allSettled([loadTaskPage(), loadDescriptors()]);
  }, [loadDescriptors]);
}
