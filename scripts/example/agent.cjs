// Stands in for an agent in the example project: it writes the file that its task names, and any test of it.
const fs = require('node:fs');

const WORK = {
  'wrapping.js': [
    'Wrapping costs $1.50 a tin, and at most $6.00 an order.',
    `/** The price of wrapping a number of tins, in cents. */
export function wrappingPrice(tins) {
  return Math.min(tins * 150, 600);
}
`,
  ],
  'note.js': [
    'A note is put on one line, and cut to the 120 characters that fit on the card.',
    `/** A gift note as it is printed on the card. */
export function tidyNote(text) {
  return Array.from(text.trim().replace(/\\s+/g, ' ')).slice(0, 120).join('');
}
`,
  ],
  'gift.html': [
    'The new page shows the price of wrapping and the card as you type.',
    `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <title>Send it as a gift</title>
  <form>
    <label>Tins to wrap <input name="tins" type="number" min="0" value="1" /></label>
    <label>Note <input name="note" /></label>
    <p>Wrapping: <output name="price"></output></p>
    <p>The card says: <output name="card"></output></p>
  </form>
  <script type="module">
    import { formatPrice } from './cart.js';
    import { tidyNote } from './note.js';
    import { wrappingPrice } from './wrapping.js';

    const form = document.querySelector('form');
    function show() {
      form.price.value = formatPrice(wrappingPrice(Number(form.tins.value)));
      form.card.value = tidyNote(form.note.value);
    }
    form.addEventListener('input', show);
    show();
  </script>
</html>
`,
  ],
};

/** For each module: what it exports, the name of its test, a call, and what that must give. */
const TESTS = {
  'wrapping.js': ['wrappingPrice', 'wrapping costs at most $6.00', 'wrappingPrice(9)', '600'],
  'note.js': [
    'tidyNote',
    'a note is put on one line',
    "tidyNote(' Happy\\n birthday')",
    "'Happy birthday'",
  ],
};

function writeTest(file, [exported, name, call, expected]) {
  const text = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ${exported} } from './${file}';

await test('${name}', () => {
  assert.equal(${call}, ${expected});
});
`;
  fs.writeFileSync(file.replace('.js', '.test.js'), text);
}

const title = new RegExp(`${process.env.VIBE_TASK}: .*`).exec(fs.readFileSync(0, 'utf8'))[0];
const [file, [summary, text]] = Object.entries(WORK).find(([name]) => title.includes(name));
fs.writeFileSync(file, text);
if (file in TESTS) writeTest(file, TESTS[file]);
console.log(JSON.stringify({ decision: 'implemented', summary }));
