// What is put into a valid input.

/** Names that every object has, and others that mean something to a reader. */
// oxfmt-ignore
export const KEYS = [
  '__proto__', 'constructor', 'prototype', 'toString', 'valueOf', 'toJSON', 'length', 'then',
  '', ' ', '<<', '0', 'id', 'ID', 'type', 'kind', 'text', 'done', 'person', 'a/b', '\ud800',
];

/** Pieces of the syntaxes that are read, and characters that are hard to keep. */
// oxfmt-ignore
export const TOKENS = [
  ...Array.from(' \t\n\r\0"\'`\\/{}[]()<>*_-+#@&!|:;,.=~?%$01a'),
  '\r\n', '\n\n', '\ud800', '\udc00', '\ufeff', '\u2028', '\u3000', '\u0301\u0316', '\u001b[', '😀',
  '中', 'İ', 'ﷺ', '２', '：', '、', '```', '~~', '**', '---\n', '- ', '- [ ] ', '## ', '> ', '1. ',
  '<!--', '-->', '\\"', '\\u0000', '&a ', '*a ', '!!binary ', '!!set ', '? ', ': ', '=======\n',
];

const nested = (open, close, depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;

/** Values as they are written, as no serialiser would write them. JSON's are valid YAML too. */
// oxfmt-ignore
export const WRITTEN = [
  '1e999', '-1e999', '-0', '9'.repeat(400), '&a [*a]', '&a {a: *a}', '*none', '!!set {a}',
  '!!binary AAAA', '!!timestamp 2026-01-01', '!!omap [a: 1]', '{[a]: 1}', '{<<: 1}', '.nan',
  '{"toString":1,"valueOf":1}',
  '{"__proto__":{"polluted":true}}',
  '{"constructor":{"prototype":{"polluted":true}}}',
  ...[60, 1500, 3000, 20_000].flatMap((n) => [nested('[', ']', n), nested('{"a":', '}', n)]),
];

/** Numbers and times that are well formed, and at the ends of their range. */
export const EXTREMES = {
  number: [0, -1, 0.5, 1e-320, 2 ** 31, 8.64e15, 2 ** 53 - 1, 1e308],
  string: ['0000-01-01T00:00:00+23:59', '1970-01-01T00:00:00Z', '9999-12-31T23:59:59-23:59'],
};

/** Values of the wrong type, and those at the ends of the right one. */
// oxfmt-ignore
export const VALUES = [
  null, true, false, [], {}, [null], [[]], [{}], ['a', 1], { a: null },
  ...Object.values(EXTREMES).flat(),
  '1e308', 'NaN', '-1', '0x10', '2026-02-30T24:00:60Z', '31/02/26',
  '../..', 'a\0b', 'a\nb', '\u0301', 'x'.repeat(501), 'z'.repeat(27), 'aaaaaaaaaa', 'http://[',
  ...KEYS,
];
