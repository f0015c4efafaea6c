import { createContext, use, useEffect } from 'react';

export const TitleSuffix = createContext('');

export function useDocumentTitle(title: string): void {
  const suffix = use(TitleSuffix);
  useEffect(() => {
    document.title = [title, suffix].filter(Boolean).join(' · ');
  }, [title, suffix]);
}
