import { expect, test } from 'vitest';
import {
  changedStyles,
  describeVerification,
  missedPage,
  namedProperties,
  newErrors,
  originOf,
  splitTitle,
  verificationOf,
} from '../internal.ts';

test('a changed style is told once, without those that only follow from it', () => {
  const styles = (color, size, port) => ({
    width: size,
    'inline-size': size,
    'transform-origin': size,
    color,
    'caret-color': color,
    'border-top-color': color,
    '-webkit-text-fill-color': color,
    'background-image': `url("http://localhost:${port}/a.png?t=${port}")`,
  });
  const after = { ...styles('blue', '90px', 2), height: '20.05px', 'only-in-this-browser': '1' };
  expect(changedStyles({ ...styles('red', '80px', 1), height: '20px' }, after)).toEqual([
    { property: 'color', before: 'red', after: 'blue' },
    { property: 'width', before: '80px', after: '90px' },
  ]);
});

test('an error is not new for having another stack, port or prefix', () => {
  const known = [
    'TypeError: no cart\n  at a (http://localhost:1/a.js:1:2)',
    'GET http://localhost:1/api failed',
  ];
  const seen = [
    'Uncaught TypeError: no cart',
    'GET http://localhost:2/api failed',
    'no price',
    'Error: no price',
  ];
  expect(newErrors(known, seen)).toEqual(['no price']);
});

test.each([
  ['HTTP://LocalHost:80/a?b#c', 'http://localhost'],
  ['https://user@shop.example:8443', 'https://shop.example:8443'],
  ['https://a.example\\@b.example/', 'https://a.example'],
  ['https://a.example#@b.example/', 'https://a.example'],
  ['file:///etc/hosts', null],
  ['null', null],
])('the origin of %s is %s', (url, origin) => {
  expect(originOf(url)).toBe(origin);
});

test("a note's first line is its title, and nothing of it is lost", () => {
  expect(splitTitle(' Too dark\r\n\r\n  - see below')).toEqual({
    title: 'Too dark',
    description: '  - see below',
  });
  const long = 'word '.repeat(200);
  expect(splitTitle(long)).toEqual({ title: `${long.slice(0, 119)}…`, description: long });
});

const BASELINE = {
  styles: { display: 'block', height: '19px' },
  box: { x: 0, y: 0, width: 90, height: 19 },
  html: '<p>Call</p>',
  consoleErrors: [],
};

function look(element, sight = {}, oneOff = false) {
  const url = 'http://localhost:1/cart';
  const seen = element && { ...BASELINE, tag: 'p', text: '', visible: true, ...element };
  const page = { url, finalUrl: url, status: 200, matches: seen ? 1 : 0, consoleErrors: [] };
  return verificationOf('4k7m', { ...page, element: seen, ...sight }, BASELINE, oneOff);
}

test('a change of text alone is told apart from no change', () => {
  expect(describeVerification(look({}))).toContain('the same HTML and no changed styles');
  expect(describeVerification(look({ html: '<p>Ring</p>' }))).toContain('changed HTML and no');
});

test('of a hidden element, only what hides it counts as a changed style', () => {
  const hidden = look({ visible: false, styles: { display: 'none', height: 'auto' } });
  expect(hidden.changedStyles).toEqual([{ property: 'display', before: 'block', after: 'none' }]);
  expect(describeVerification(hidden)).not.toContain('style');
});

test.each([0, 2])(
  "with %i matches, the remedy edits the task only for the task's own selector",
  (matches) => {
    const remedy = (oneOff) => look(null, { matches }, oneOff).findings[0]?.remedy;
    expect(remedy(false)).toContain('vibe tasks --edit 4k7m --selector');
    expect(remedy(true)).not.toContain('task');
  },
);

test('a look missed the page if it went astray and found no element', () => {
  const elsewhere = { finalUrl: 'http://localhost:1/kanban' };
  expect(missedPage(look(null, elsewhere))).toContain('/kanban');
  expect(missedPage(look(null, { status: 404 }))).toContain('404');
  expect([missedPage(look(null)), missedPage(look({}, elsewhere))]).toEqual([undefined, undefined]);
});

test('a property is named in camelCase or by its shorthand, and an unknown one is refused', () => {
  const known = ['color', 'background-color', 'border-top-left-radius', 'row-gap', 'top'];
  expect([...namedProperties(['backgroundColor', 'borderRadius', 'gap'], known)]).toEqual(
    known.slice(1, 4),
  );
  expect(() => namedProperties(['color', 'colour'], known)).toThrow('"colour"');
});
