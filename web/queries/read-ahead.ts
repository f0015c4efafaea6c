import { firstScreenShown } from '../ui/browser/first-screen';

let answers: Map<unknown, { source: unknown; value: unknown }> | null = new Map();

void firstScreenShown.then(() => (answers = null));

/** Makes a read before the first render, so that the screen that asks for it need not render twice. */
export async function readAhead<Source, Value>(source: Source, read: (source: Source) => Promise<Value>) {
  const value = await read(source);
  answers?.set(read, { source, value });
  return value;
}

/** For a live query of the same function to start from. */
export function answerAhead<Source, Value>(source: Source, read: (source: Source) => Promise<Value>) {
  const answer = answers?.get(read);
  return answer?.source === source ? (answer.value as Value) : undefined;
}
