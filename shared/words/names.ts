import { msg, type Reader } from '../values/words/message';

/** Each is stored in English where a name was, and is its own code. */
const STAND_INS = [msg('Deleted user'), msg('Unnamed member'), msg('Unknown')];

/** A person's name as it is, or the words for one that has been erased or taken down. */
export function nameWords(name: string, reader: Reader): string {
  const standIn = STAND_INS.find(({ id }) => id === name);
  return standIn ? reader.t(standIn) : name;
}
