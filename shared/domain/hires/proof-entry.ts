import { idsOf } from '../../kernel/fields';
import type { Context } from '../../kernel/mutation';
import { cleanText } from '../../values/input/fields';
import { applyListChange, listChangeBetween, type ListChange } from '../edits/list-change';
import { chooseText, isOvertaken } from '../edits/merge';
import type { Proof } from './proof';

/** What one entry asks for. A list of photos is whole, or else a change to it. */
export interface ProofEntry {
  done?: boolean | undefined;
  note?: string | undefined;
  was?: Record<string, string> | undefined;
  beforeIds?: string[] | undefined;
  afterIds?: string[] | undefined;
  lists?: { beforeIds?: ListChange | undefined; afterIds?: ListChange | undefined } | undefined;
}

export type Side = 'before' | 'after';

/** A proof after an entry, with its photos by id. */
export type Entered = Omit<Proof, Side> & Record<Side, string[]>;

function photoChange(held: Proof, side: Side, entry: ProofEntry, context: Context): ListChange {
  const whole = entry[`${side}Ids`];
  if (!whole) return entry.lists?.[`${side}Ids`] ?? {};
  // A whole list says nothing of photos that were added after it was written.
  if (isOvertaken(held.changedAt[side], context)) return { add: whole };
  return listChangeBetween(idsOf(held[side]), whole, { ordered: true });
}

const ticked = (held: Proof, done: boolean, { chosenAt }: Context) => ({
  done,
  doneAt: done ? Math.min(held.doneAt ?? chosenAt, chosenAt) : null,
});

/** While the job is live. Each part goes to whichever device wrote it later, and no note is dropped unread. */
export function enterLive(held: Proof, entry: ProofEntry, context: Context): Entered {
  const proof: Entered = { ...held, before: idsOf(held.before), after: idsOf(held.after) };
  const stamp = (part: keyof Proof['changedAt']) => {
    proof.changedAt = { ...proof.changedAt, [part]: Math.max(held.changedAt[part] ?? 0, context.chosenAt) };
  };
  if (entry.done !== undefined && (entry.done === held.done || !isOvertaken(held.changedAt.done, context))) {
    Object.assign(proof, ticked(held, entry.done, context));
    stamp('done');
  }
  if (entry.note !== undefined) {
    const sent = { text: entry.note, was: entry.was?.note };
    const { taken, loser } = chooseText({ text: held.note, writtenAt: held.changedAt.note }, sent, context);
    const superseded = [sent.text, cleanText(sent.was ?? ''), loser?.text];
    proof.otherNotes = held.otherNotes.filter(({ text }) => !superseded.includes(text));
    if (loser) proof.otherNotes.push({ ...loser, late: false });
    if (taken) {
      proof.note = sent.text;
      stamp('note');
    }
  }
  for (const side of ['before', 'after'] as const) {
    const change = photoChange(held, side, entry, context);
    proof[side] = applyListChange(proof[side], change);
    if (Object.keys(change).length) stamp(side);
  }
  return proof;
}

/**
 * After the job has ended, when the report can only grow. Work that was queued in one stretch without signal still
 * counts as it was left, so it may correct what arrived just before it.
 */
export function enterLate(held: Proof, entry: ProofEntry, context: Context): Entered {
  const { now, chosenAt, queued } = context;
  const late = { done: false, note: false, photoIds: [], ...held.late, receivedAt: now };
  const corrects = Boolean(queued && held.late && chosenAt < held.late.receivedAt);
  const proof: Entered = { ...held, before: idsOf(held.before), after: idsOf(held.after), late };

  if (entry.done !== undefined && entry.done !== held.done && (entry.done || (corrects && late.done))) {
    Object.assign(proof, ticked(held, entry.done, context));
    late.done = entry.done;
  }
  if (entry.note !== undefined) {
    const [text, was] = [entry.note, corrects && cleanText(entry.was?.note ?? '')];
    proof.otherNotes = held.otherNotes.filter((other) => !(other.late && other.text === was));
    const known = [held.note, ...proof.otherNotes.map((other) => other.text)].includes(text);
    if (!held.note || (late.note && held.note === was)) {
      proof.note = text;
      proof.changedAt = { ...held.changedAt, note: chosenAt };
      late.note = text !== '';
    } else if (text && !known) proof.otherNotes.push({ text, writtenAt: chosenAt, late: true });
  }
  for (const side of ['before', 'after'] as const) {
    const { add, remove = [] } = photoChange(held, side, entry, context);
    const removable = remove.filter((id) => corrects && late.photoIds.includes(id));
    const ids = applyListChange(proof[side], { add, remove: removable });
    late.photoIds = applyListChange(late.photoIds, listChangeBetween(proof[side], ids));
    proof[side] = ids;
  }
  return proof;
}
