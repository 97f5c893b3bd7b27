import { quote, Refusal } from '@vibe/core/internal';
import * as z from 'zod/mini';

/** How many characters a password has. */
export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

const MAX_NAME_LENGTH = 100;
const MAX_EMAIL_LENGTH = 254;

/** Reads an address in any letter case. It holds no `/`, which in an author begins an agent's name. */
export function parseEmail(typed: string): string {
  const email = typed.trim().toLowerCase();
  if (
    email.length <= MAX_EMAIL_LENGTH &&
    !email.includes('/') &&
    z.email().safeParse(email).success
  )
    return email;
  const remedy = 'Give one such as name@example.com.';
  throw new Refusal('E_USAGE', `${quote(typed)} is not an email address.`, remedy);
}

/** Reads what a person, a board or a machine is called, as one line that is safe to show. */
export function parseName(typed: string): string {
  const name = typed.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  if (name && name.length <= MAX_NAME_LENGTH) return name;
  const cause = name ? 'That name is too long.' : 'The name is empty.';
  throw new Refusal('E_USAGE', cause, `Give one of 1 to ${MAX_NAME_LENGTH} characters.`);
}

/** Refuses a new password that is too short or too long. */
export function checkPassword(password: string): void {
  const { min, max } = PASSWORD_LENGTH;
  if (password.length >= min && password.length <= max) return;
  const cause = `That password is too ${password.length < min ? 'short' : 'long'}.`;
  throw new Refusal('E_USAGE', cause, `Choose one of ${min} to ${max} characters.`);
}
