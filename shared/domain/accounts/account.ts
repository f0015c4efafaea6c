import * as z from 'zod/mini';
import { email } from '../../values/input/email';
import { orElse } from '../../values/input/reading';
import { textValue } from '../../values/input/text';

/** An account that has no password gives none. */
export const emailChangeInput = z.object({ email, password: orElse(textValue('Password'), '') });
