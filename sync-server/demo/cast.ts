import type { InputOf, MutationName } from '../../shared/registry/mutations';
import type { Someone } from './people';

/** The sample people, for stories to act as. */
export interface Cast {
  idOf: (who: Someone) => string;
  act: <Name extends MutationName>(who: Someone, name: Name, input: InputOf<Name>) => Promise<void>;
}
