import { checkNesting, isRecord, normalizeWord } from './record-reader.ts';

/** The ends of the keys that hold a secret, a login, a command to run or a path on someone's machine. */
const SENSITIVE_KEY =
  /(token|secret|password|passwd|passphrase|(api|private|secret|access)key|credentials?|authorization|cookies?|authstate(enc)?|onstatuschange|linkedpath)$/;

const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

function cleaned(
  values: Record<string, unknown>,
  droppedKeys: Set<string>,
): Record<string, unknown> {
  const copy = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(copy) : isRecord(value) ? cleaned(value, droppedKeys) : value;
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => {
      const secret = SENSITIVE_KEY.test(normalizeWord(key));
      if (secret && !isEmpty(value)) droppedKeys.add(key);
      const kept = secret ? undefined : copy(value);
      return isEmpty(kept) ? [] : [[key, kept]];
    }),
  );
}

/**
 * A deep copy of `values` without secrets and empty values. Adds the secrets' keys to
 * `droppedKeys`.
 */
export function withoutSecrets(
  values: Record<string, unknown>,
  droppedKeys: Set<string>,
): Record<string, unknown> {
  checkNesting(values);
  return cleaned(values, droppedKeys);
}
