import { useMemo } from 'react';
import { fold } from '../../../shared/values/input/fold';
import { searchWords } from '../../../shared/values/search/search';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import type { ListedConversation } from './use-conversations';

export interface Found extends ListedConversation {
  /** The message that matched, when the name and the task alone did not. */
  excerpt?: string;
}

interface Searchable {
  content: string;
  folded: string;
}

const WORDS_BEFORE_MATCH = 2;

/** Each conversation's texts, oldest first, folded once rather than at every keystroke. */
async function readTexts(replica: Replica): Promise<Map<string, Searchable[]>> {
  const texts = new Map<string, Searchable[]>();
  const rows = await replica.rows('messages').orderBy('[view.conversationId+view.position]').toArray();
  for (const { conversationId, content } of rows.map(({ view }) => view)) {
    const thread = texts.get(conversationId) ?? [];
    thread.push({ content, folded: fold(content) });
    texts.set(conversationId, thread);
  }
  return texts;
}

/** A row has room for one line, which has to hold the match. */
function excerptOf(content: string, terms: string[]): string {
  const words = content.split(/\s+/);
  const start =
    words.findIndex((word) => terms.some((term) => fold(word).includes(term))) - WORDS_BEFORE_MATCH;
  return start > 0 ? `…${words.slice(start).join(' ')}` : content;
}

function match(listed: ListedConversation, terms: string[], texts: Searchable[]): Found[] {
  const heading = fold(`${listed.name} ${listed.taskTitle ?? ''}`);
  const rest = terms.filter((term) => !heading.includes(term));
  if (!rest.length) return [listed];
  const text = texts.findLast(({ folded }) => rest.every((term) => folded.includes(term)));
  return text ? [{ ...listed, excerpt: excerptOf(text.content, rest) }] : [];
}

/** The conversations in whose name, task or one message every word occurs. Undefined while loading. */
export function useSearch(
  conversations: ListedConversation[] | undefined,
  typed: string,
): Found[] | undefined {
  const search = searchWords(typed).join(' ');
  const searching = search !== '';
  const texts = useQuery(async (replica) => (searching ? readTexts(replica) : null), [searching]);

  return useMemo(() => {
    if (!search) return conversations;
    if (!texts) return undefined;
    const terms = search.split(' ');
    return conversations?.flatMap((listed) => match(listed, terms, texts.get(listed.address.id) ?? []));
  }, [conversations, search, texts]);
}
