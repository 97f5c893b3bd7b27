// Puts one case to one reader.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isCoded } from './board.ts';
import { flooded, inputOf, mutated } from './cases.ts';

/** The lengths of a flood. The last, with its sample, is just within the limit of a text. */
const SIZES = [16_000, 64_000, 256_000, 1_024_000];

/** Four times the input takes four times as long, or sixteen if the reader is quadratic. */
const [WORST_GROWTH, NOTICEABLE_MS] = [9, 1000];

const REFUSED = Symbol('refused');

async function read(reader, input) {
  try {
    return await reader.read(input);
  } catch (error) {
    if (isCoded(error)) return REFUSED;
    throw error;
  }
}

/** Reads an input and uses the result. Says whether the input was accepted. */
export async function tryInput(reader, input) {
  const result = await read(reader, input);
  if (result !== REFUSED) await reader.use(result, input);
  assert.deepEqual(Object.keys(Object.prototype), [], 'It changed every object');
  return result !== REFUSED && Boolean((reader.accepts ?? Boolean)(result));
}

/** Processor time, as the clock's would count other programs too. */
async function msToRead(reader, input) {
  const before = process.cpuUsage();
  await read(reader, input);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function checkGrowth(reader, recipe) {
  const msAt = (size) => msToRead(reader, inputOf(reader, recipe, size));
  for (const size of SIZES) {
    const ms = await msAt(size);
    if (ms * (SIZES.at(-1) / size) ** 2 < NOTICEABLE_MS) return;
    if (ms < NOTICEABLE_MS) continue;
    const [again, quarter] = [Math.min(ms, await msAt(size)), await msAt(size / 4)];
    const told = `${Math.round(quarter)} ms for ${size / 4} characters, and ${Math.round(again)} for ${size}`;
    return assert(again < WORST_GROWTH * quarter, `It is worse than linear: ${told}`);
  }
}

/** The part of an input that differs from its sample. */
function describe({ name, text, before: unedited }) {
  const before = unedited();
  let [from, kept] = [0, 0];
  while (from < text.length && text[from] === before[from]) from += 1;
  while (from + kept < text.length && text.at(-1 - kept) === before.at(-1 - kept)) kept += 1;
  const part = text.slice(Math.max(0, from - 40), text.length - kept + 20);
  return `${name}: ${JSON.stringify(part.length > 260 ? `${part.slice(0, 200)}…${part.slice(-60)}` : part)}`;
}

/** Tries the case of a seed, and says whether it was accepted. `onInput` hears of it before it is read. */
export async function trySeed(reader, { seed, floods, timed }, onInput) {
  const [recipe] = fc.sample(floods ? flooded : mutated, { seed, numRuns: 1, unbiased: true });
  onInput(describe(inputOf(reader, recipe, 100)));
  const accepted = await tryInput(reader, inputOf(reader, recipe, SIZES[0]));
  if (floods && timed) await checkGrowth(reader, recipe);
  return accepted;
}
