import * as z from 'zod/mini';
import { Problem, reading } from '../input/reading';
import { cleanText, line, textValue } from '../input/text';
import { LIMITS } from '../model/limits';

/** Lower case and trimmed, so that one address is one account however it is typed. */
export const email = reading(textValue('Email'), (typed): string | Problem => {
  const address = cleanText(typed).toLowerCase();
  if (!address) return new Problem('Email is required.');
  return address.length <= LIMITS.email && /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/.test(address)
    ? address
    : new Problem('Enter a valid email address, such as name@example.com.');
});

export const firstName = line('First name', { max: LIMITS.name });
export const lastName = line('Last name', { max: LIMITS.name });

function password(minLength: number, tooShort: string) {
  return textValue('Password').check(
    z.minLength(minLength, tooShort),
    z.maxLength(LIMITS.password, `Password can have at most ${LIMITS.password} characters.`),
  );
}

export const signInInput = z.object({ email, password: password(1, 'Password is required.') });

export function signUpInput(minPasswordLength: number) {
  const passwords = z.object({ password: z.string(), confirmPassword: z.string() });
  return z
    .object({
      firstName,
      lastName,
      email,
      password: password(minPasswordLength, `Password must be at least ${minPasswordLength} characters.`),
      confirmPassword: textValue('Password confirmation'),
    })
    .check(
      z.refine((input) => input.password === input.confirmPassword, {
        path: ['confirmPassword'],
        error: "Passwords don't match",
        when: ({ value }) => passwords.safeParse(value).success,
      }),
    );
}
