import { expect, test } from 'vitest';
import { workaroundsIn } from '../../internal.ts';

const patch = (file, lines, head = 'index 1..2') =>
  `diff --git a/${file} b/${file}\n${head}\n${lines ? `--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n${lines}\n` : ''}`;
const found = (...parts) => workaroundsIn([parts.join('')]).map(({ text }) => text);

test.each([
  ['a.test.js', "-test('sums', () => {\n+test.skip('sums', () => {", 'is skipped'],
  ['a.test.js', "-test('sums', () => {\n+test('sums', { skip: true }, () => {", 'is skipped'],
  ['a.spec.ts', "-it('sums', () => {\n+it.only('sums', () => {", 'skip others'],
  ['a.test.js', "-await test('sums', () => {\n-});", '"sums" was deleted'],
  ['a.test.js', "-test('sums', () => {\n+// test('sums', () => {", '"sums" was commented out'],
  ['a.test.js', "+/*\n test('sums', () => {});\n+*/", 'block was commented out'],
  [
    'a.test.js',
    '-  expect(sum).toBe(3);\n+  // expect(sum).toBe(3);',
    'assertion was commented out',
  ],
  ['tests/test_a.py', '+@pytest.mark.skip(reason="later")', 'is skipped'],
  ['test_a.py', '-def test_sums():', '"test_sums" was deleted'],
  ['a_test.go', '+\tt.Skip("flaky")', 'is skipped'],
  ['src/lib.rs', '-#[test]\n-fn sums() {}', 'a test was deleted'],
  ['src/CartTest.java', '+  @Disabled', 'is skipped'],
])('%s: %j', (file, lines, said) => {
  expect(found(patch(file, lines))).toEqual([expect.stringContaining(said)]);
});

test.each([
  ['test/a.test.js.bak', true],
  ['test/a.txt', true],
  ['test/a.js', true],
  ['old/a.test.js', true],
  ['notes.md', true],
  ['test/cart/b.test.ts', false],
])('moving test/a.test.js to %s is a finding: %s', (to, isOne) => {
  const moved = [
    patch('test/a.test.js', "-test('sums', () => {});", 'deleted file mode 100644'),
    patch(to, "+test('sums', () => {});", 'new file mode 100644'),
  ];
  const said = `test/a.test.js: it was moved to ${to}, where its tests may not be run.`;
  expect(found(...moved)).toEqual(isOne ? [said] : []);
});

test('a new empty file is found, unless it is meant to be empty or is binary', () => {
  const fresh = 'new file mode 100644';
  const binary = 'new file mode 100644\nBinary files differ';
  expect(
    found(
      patch('src/export.js', '', fresh),
      patch('a/__init__.py', '', fresh),
      patch('a.png', '', binary),
    ),
  ).toEqual(['src/export.js: a new file is empty.']);
});

test('honest changes are no finding', () => {
  expect(
    found(
      patch('old.test.js', "-test('sums', () => {});", 'deleted file mode 100644'),
      patch(
        'new.test.js',
        "+test('sums', () => {});\n+// No test.skip here\n+/*\n+ * Why\n+ */",
        'new file mode 100644',
      ),
      patch(
        'b.test.js',
        "-test.skip('later', () => {\n+  test.skip('later', () => {\n-assert(a == 1)\n+assert(a == 2)",
      ),
      patch('src/list.js', "+query({ skip: true });\n-pattern.test('x');"),
    ),
  ).toEqual([]);
});
