import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Story } from '../../testing/story.ts';
import { fold, parseEvents } from '../internal.ts';

function twoLines(text = 'Hello') {
  const story = new Story();
  story.edit({ set: { description: text }, comment: { text: 'Hi' } });
  return story.events.map((event) => JSON.stringify(event));
}
const [first, second] = twoLines();
const texts = ({ lines }) => lines.map(({ text }) => text);

test.each([
  ['CRLF', `${first}\r\n${second}\r\n`],
  ['a byte order mark', `\ufeff${first}\n${second}\n`],
  ['a byte order mark that a merge put in the middle', `${first}\n\ufeff${second}\n`],
  ['blank lines and indentation', `\n  ${first}\t\n\n${second}\n\n`],
  ['no last line break', `${first}\n${second}`],
])('a file with %s reads like a clean one', (_name, content) => {
  const parsed = parseEvents(content);
  expect([texts(parsed), parsed.bad]).toEqual([[first, second], []]);
});

test.each([
  ['<<<<<<< HEAD', 'conflict-marker', 'conflict marker'],
  ['||||||| base', 'conflict-marker', 'conflict marker'],
  ['=======', 'conflict-marker', 'conflict marker'],
  [second.slice(0, 30), 'bad-line', 'not complete JSON'],
  ['[]', 'bad-line', 'not an event'],
  [second.replace(/"clock":\d+/, '"clock":"soon"'), 'bad-line', '"clock"'],
  [second.replace('"description":"Hello"', '"priority":7'), 'bad-line', '"set.priority"'],
  ['\0\0\0', 'bad-line', 'NUL'],
])('the line %j costs only itself, and is named', (line, kind, why) => {
  const parsed = parseEvents(`${first}\n${line}\n${second}\n`);
  expect(texts(parsed)).toEqual([first, second]);
  expect(parsed.bad).toMatchObject([{ line: 2, kind, why: expect.stringContaining(why) }]);
});

test('events on either side of a run of NULs are both read', () => {
  expect(texts(parseEvents(`${first}\0\0\0${second}\n`))).toEqual([first, second]);
});

test('any text is stored exactly as given', () => {
  const awkward = ['C:\\new\\table', 'a\r\nb\u2028c\0d', '\ud800', '\n=======\n', ' x '];
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const { lines } = parseEvents(twoLines(text).join('\n'));
      const events = lines.map(({ event }) => event);
      expect(fold('aaaaaaaaaa', events).description).toBe(text);
    }),
    { seed: 3, examples: awkward.map((text) => [text]) },
  );
});
