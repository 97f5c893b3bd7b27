import { checkNesting, isRecord, squash } from './values.ts';

/** The ends of the keys that hold a secret, a login, a command to run or a path on someone's machine. */
const LEFT_BEHIND =
  /(token|secret|password|passwd|passphrase|(api|private|secret|access)key|credentials?|authorization|cookies?|authstate(enc)?|onstatuschange|linkedpath)$/;

const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

function cleaned(values: Record<string, unknown>, left: Set<string>): Record<string, unknown> {
  const copy = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(copy) : isRecord(value) ? cleaned(value, left) : value;
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => {
      const secret = LEFT_BEHIND.test(squash(key));
      if (secret && !isEmpty(value)) left.add(key);
      const kept = secret ? undefined : copy(value);
      return isEmpty(kept) ? [] : [[key, kept]];
    }),
  );
}

/** A copy of some values with nothing empty and no secret in it. `left` gets the secrets' keys. */
export function keepable(
  values: Record<string, unknown>,
  left: Set<string>,
): Record<string, unknown> {
  checkNesting(values);
  return cleaned(values, left);
}
