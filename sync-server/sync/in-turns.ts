import { setImmediate as yieldToOthers } from 'node:timers/promises';

const PER_TURN = 200;

/** Goes through thousands of sockets without keeping requests waiting. */
export async function inTurns<Item>(items: Item[], visit: (item: Item) => void): Promise<void> {
  for (const [index, item] of items.entries()) {
    visit(item);
    if (index % PER_TURN === PER_TURN - 1) await yieldToOthers();
  }
}
