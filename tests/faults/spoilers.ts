import fs from 'node:fs';

export const INDEX = '.vibe/local/index.db';
const PAGE = 4096;

/** Writes over a part of the index, in place. */
function spoil(project, chance, length, bytes = chance.bytes(length)) {
  const open = fs.openSync(project.path(INDEX), fs.constants.O_RDWR | fs.constants.O_CREAT);
  const places = Math.max(1, Math.floor(fs.fstatSync(open).size / length));
  fs.writeSync(open, bytes, 0, length, chance.below(places) * length);
  fs.closeSync(open);
}

/** What may befall an index. */
export const SPOILERS = {
  'the index deleted': (project) => project.remove(INDEX),
  'local/ deleted, with the lock': (project) => {
    fs.renameSync(project.path('.vibe/local'), project.path('gone'));
    fs.rmSync(project.path('gone'), { recursive: true, maxRetries: 5 });
  },
  'the index emptied': (project) => project.write(INDEX, ''),
  'the index cut short': (project, chance) =>
    fs.truncateSync(project.path(INDEX), PAGE * chance.below(20) + 100),
  'a page of the index zeroed': (project, chance) =>
    spoil(project, chance, PAGE, Buffer.alloc(PAGE)),
  'a page of the index overwritten': (project, chance) => spoil(project, chance, PAGE),
  'a sector of the index overwritten': (project, chance) => spoil(project, chance, 512),
};
