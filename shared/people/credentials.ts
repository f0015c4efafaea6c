import * as z from 'zod/mini';
import { orElse, Problem, reading } from '../input/reading';
import { cleanText, line, textValue } from '../input/text';
import { LIMITS } from '../model/limits';

/** Lower case and trimmed, so that one address is one account however it is typed. */
export const email = reading(textValue('Email'), (typed): string | Problem => {
  const address = cleanText(typed).toLowerCase();
  if (!address) return new Problem('Email is required.');
  if (address.length > LIMITS.email) return new Problem(`Email can have at most ${LIMITS.email} characters.`);
  return /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/.test(address)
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

const passwords = z.object({ password: z.string(), confirmPassword: z.string() });

/** These fields, and a new password typed twice. */
function withNewPassword<Fields extends z.core.$ZodShape>(fields: Fields, minLength: number) {
  const matching = (input: unknown) => {
    const { password, confirmPassword } = passwords.parse(input);
    return password === confirmPassword;
  };
  return z
    .object({
      ...fields,
      password: password(minLength, `Password must be at least ${minLength} characters.`),
      confirmPassword: textValue('Password confirmation'),
    })
    .check(
      z.refine(matching, {
        path: ['confirmPassword'],
        error: "Passwords don't match",
        when: ({ value }) => passwords.safeParse(value).success,
      }),
    );
}

export const signUpInput = (minLength: number) => withNewPassword({ firstName, lastName, email }, minLength);

/** The secret of a single-use link. */
export const token = textValue('Token');

export const tokenInput = z.object({ token });

export const forgotPasswordInput = z.object({ email });

export const passwordLinkInput = (minLength: number) => withNewPassword({ token }, minLength);

export const firstAdminInput = (minLength: number) =>
  withNewPassword({ token, firstName, lastName, email }, minLength);

/** An account that has no password yet gives no current one. */
export const passwordChangeInput = (minLength: number) =>
  withNewPassword({ currentPassword: orElse(textValue('Current password'), '') }, minLength);

/** The password confirms it, or the email address if the account has none. */
export const deletionInput = z.object({
  password: orElse(textValue('Password'), ''),
  email: orElse(textValue('Email'), ''),
});

/** The links on which a password is chosen. Each has its calls at `/api/auth/{purpose}`. */
export const PASSWORD_LINKS = ['invitation', 'reset-password'] as const;
export type PasswordLink = (typeof PASSWORD_LINKS)[number];
