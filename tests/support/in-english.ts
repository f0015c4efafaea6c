import { say } from '../../shared/words/say';
import { sayRefusal } from '../../shared/words/say-refusal';
import { IN_ENGLISH } from '../../sync-server/platform/words/readers';

export const inEnglish = (value) => say(value, IN_ENGLISH);

/** Whatever holds a refusal, with that in words. */
export const worded = (holder) => ({
  ...holder,
  refusal: holder.refusal && sayRefusal(holder.refusal, IN_ENGLISH),
});

export const notSentOn = async (replica) => (await replica.notSent.toArray()).map(worded);
