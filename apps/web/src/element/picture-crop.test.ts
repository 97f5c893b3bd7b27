import { expect, test } from 'vitest';
import { contentStart, croppedStyle } from './picture-crop.ts';

test("content starts at the text, and not at the edge of the element's background", () => {
  const shade = (x) => (x < 10 ? 255 : x >= 50 && x < 60 && x % 2 === 0 ? 0 : 200);
  const data = Uint8ClampedArray.from({ length: 400 }, (_, at) => shade(Math.floor(at / 4)));
  expect(contentStart({ width: 100, height: 1, data })).toBe(0.5);
});

test('a full-width line keeps a readable scale, and a button is shown whole', () => {
  const line = { width: 1200, height: 50 };
  const button = { width: 120, height: 60 };
  expect(croppedStyle(line, 0, [line], 64)?.width).toBe(900);
  expect(croppedStyle(button, 0, [button], 64)).toBeNull();
});
