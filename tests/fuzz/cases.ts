// A case is a sample, and the edits that are made to one of its files.
import fc from 'fast-check';
import { EXTREMES, KEYS, TOKENS, VALUES, WRITTEN } from './oddities.ts';
import { placesIn, put, syntaxOf } from './syntax.ts';

const any = fc.nat(2 ** 20);
const pick = (items, at) => items[at % items.length];
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), at: any, ...fields });
const token = fc.constantFrom(...TOKENS);
const tokens = fc.array(token, { minLength: 1, maxLength: 3 }).map((some) => some.join(''));
const index = (items) => fc.nat(items.length - 1);

const textEdit = fc.oneof(
  kind('truncate'),
  kind('insert', { text: fc.oneof(tokens, fc.string({ unit: 'binary' })) }),
  kind('overwrite', { text: tokens }),
  kind('cut', { length: fc.nat(40) }),
  kind('echo', { from: any, length: fc.nat(200) }),
);
const valueEdit = fc.oneof(
  { weight: 3, arbitrary: kind('value', { value: index(VALUES) }) },
  { weight: 2, arbitrary: kind('written', { value: index(WRITTEN) }) },
  // One value in another's place makes twins and cycles of ids, links and routes.
  { weight: 2, arbitrary: kind('borrow', { from: any }) },
  { weight: 2, arbitrary: kind('within', { edit: textEdit }) },
  { weight: 2, arbitrary: kind('extreme', { value: any }) },
  kind('key', { key: fc.constantFrom(...KEYS), value: index(VALUES) }),
  kind('written key', { key: fc.constantFrom(...KEYS), value: index(WRITTEN) }),
  kind('rename', { key: fc.constantFrom(...KEYS) }),
  kind('drop'),
);
const flood = kind('flood', {
  // Tokens, so many of the characters that stand there, or the whole line.
  unit: fc.oneof(token, tokens, fc.integer({ min: 1, max: 24 }), fc.constant(null)),
  numbered: fc.boolean(),
  // A pattern is at its slowest when it fails at the very end.
  tail: fc.oneof(fc.constant(''), token),
  last: fc.boolean(),
});
const noise = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(token, { size: 'medium' }).map((some) => some.join('')),
);

const some = (edit) => fc.oneof(fc.tuple(edit), fc.array(edit, { minLength: 2, maxLength: 3 }));
const caseOf = (edits) => fc.record({ sample: any, file: any, edits });

/** Small damage, and noise. */
export const mutated = caseOf(
  fc.oneof(
    { weight: 12, arbitrary: some(valueEdit) },
    { weight: 6, arbitrary: some(textEdit) },
    fc.tuple(kind('noise', { text: noise })),
  ),
);

/** One thing very many times over: in the file, in one of its texts, or as items and keys. */
export const flooded = caseOf(
  fc.tuple(
    fc.oneof(
      { weight: 2, arbitrary: flood },
      { weight: 2, arbitrary: kind('within', { edit: flood }) },
      kind('multiply', { numbered: fc.boolean() }),
    ),
  ),
);

const times = (size, unit, make) =>
  Array.from({ length: Math.ceil(size / (unit.length + 1)) }, (_, nth) => make(nth));

function flooding(text, at, { unit, numbered, tail, last }, size) {
  const from = unit === null ? text.lastIndexOf('\n', at - 1) + 1 : at;
  const own = unit === null ? `${/.*/.exec(text.slice(from))[0]}\n` : text.slice(at, at + unit);
  const piece = typeof unit === 'string' ? unit : own || ' ';
  const number = (nth) => piece.replace(/\w\b/, `$&${nth}`);
  const many = numbered
    ? times(size, piece, number).join('')
    : piece.repeat(size / piece.length + 1);
  return text.slice(0, from) + many.slice(0, size) + tail + (last ? '' : text.slice(from));
}

const TEXT_EDITS = {
  noise: (_text, _at, edit) => edit.text,
  truncate: (text, at) => text.slice(0, at),
  insert: (text, at, edit) => text.slice(0, at) + edit.text + text.slice(at),
  overwrite: (text, at, edit) => text.slice(0, at) + edit.text + text.slice(at + 1),
  cut: (text, at, { length }) => text.slice(0, at) + text.slice(at + length),
  echo: (text, at, { from, length }) =>
    text.slice(0, at) + text.slice(from % (text.length + 1)).slice(0, length) + text.slice(at),
  flood: flooding,
};

const editText = (text, edit, size) =>
  TEXT_EDITS[edit.kind](text, edit.at % (text.length + 1), edit, size);

function multiply(holder, key, { numbered }, size) {
  const written = JSON.stringify(holder[key]);
  const tellsApart = (name, value) =>
    numbered && /^(|id|number|title|name|text)$/.test(name) && typeof value !== 'object';
  const copy = (nth) =>
    JSON.parse(written, (name, value) => (tellsApart(name, value) ? value + nth : value));
  const keys = Array.isArray(holder) ? '' : `"${key}":`;
  for (const [nth, item] of times(size, keys + written, copy).entries())
    put(holder, keys ? `${key}${nth}` : holder.length, item);
}

const mark = (value) => `written-${value}-here`;
const keyOf = (holder, key) => (Array.isArray(holder) ? holder.length : key);

/** The values to which an edit applies, if not to all. */
const FITS = {
  within: (value) => typeof value === 'string',
  extreme: (value) =>
    typeof value === 'number' || (typeof value === 'string' && /^\d{4}-/.test(value)),
};

function editValue(root, edit, size) {
  const all = placesIn(root);
  const places = all.filter(([of, at]) => FITS[edit.kind]?.(of[at]) ?? true);
  if (places.length === 0) return;
  const [holder, key] = pick(places, edit.at);
  const odd = () => structuredClone(VALUES[edit.value]);
  const drop = () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]);
  const edits = {
    value: () => put(holder, key, odd()),
    written: () => put(holder, key, mark(edit.value)),
    extreme: () => put(holder, key, pick(EXTREMES[typeof holder[key]], edit.value)),
    borrow() {
      const alike = all.filter(([of, at]) => typeof of[at] === typeof holder[key]);
      const [other, its] = pick(alike, edit.from);
      put(holder, key, structuredClone(other[its]));
    },
    within: () => put(holder, key, editText(holder[key], edit.edit, size)),
    key: () => put(holder, keyOf(holder, edit.key), odd()),
    'written key': () => put(holder, keyOf(holder, edit.key), mark(edit.value)),
    rename: () => (put(holder, keyOf(holder, edit.key), holder[key]), drop()),
    drop,
    multiply: () => multiply(holder, key, edit, size),
  };
  edits[edit.kind]();
}

function edited(name, text, edits, size) {
  const asText = (now, edit) => editText(now, edit, size);
  if (edits[0]?.kind in TEXT_EDITS) return edits.reduce(asText, text);
  const { parse, print } = syntaxOf(name);
  let root;
  try {
    root = parse(text);
  } catch {
    // Some samples are broken on purpose.
    return text;
  }
  for (const edit of edits) editValue(root, edit, size);
  return print(root).replace(/"?written-(\d+)-here"?/g, (_, at) => WRITTEN[at] ?? '');
}

/** A case's files, and the one of them that was edited. A flood is `size` characters long. */
export function inputOf({ samples, edits: fits = /./ }, { sample, file, edits }, size) {
  const files = pick(samples, sample);
  const names = Object.keys(files).filter((one) => fits.test(one));
  const name = pick(names, file);
  const text = edited(name, files[name], edits, size);
  const before = () => (edits[0].kind in TEXT_EDITS ? files[name] : edited(name, files[name], []));
  return { files: { ...files, [name]: text }, name, text, before };
}
