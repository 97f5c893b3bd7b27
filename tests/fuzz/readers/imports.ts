import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { BACKLOG, BEADS, CSV, GITHUB, RELAY, TASKMASTER, VIBEFLOW } from '../../support/sources.ts';
import { showAll, withBoard } from '../board.ts';
import { HISTORIES } from '../samples.ts';
import { syntaxOf } from '../syntax.ts';

const EXPORT = {
  'board.json': JSON.stringify({
    vibeExport: 1,
    tasks: HISTORIES.map((text, at) => ({
      id: String(at).repeat(10),
      events: syntaxOf('.jsonl').parse(text),
    })),
    deleted: [],
    files: { [`${createHash('sha256').digest('hex')}.md`]: '' },
  }),
};

const JIRA = {
  'jira.csv': [
    'Issue key,Summary,Status,Comment,Comment,Due date,Resolved,Branch,Files,Acceptance criteria',
    'A-1,"\'=Sum",Done,"13/Jan/26 9:00 AM;dev;Seen",Plain,"Jan 5, 2026",46023,fix/a,a.js,Adds up',
    'A-1.1,Part,Open,,,05.01.2026 10:00,,,,',
  ].join('\n'),
};

/** The words of a bug that was caught, and passed off as a flaw in the record. */
const A_BUG = /Cannot read prop|Cannot convert|is not a function|is not iterable|call stack/;

function reader(edits, ...samples) {
  const importing = ({ files, name }, work) =>
    withBoard(files, (board) => work(board, Object.keys(files).length > 1 ? '.' : name));
  return {
    samples,
    edits,
    read: (input) => importing(input, (board, path) => board.importBoard({ path, dryRun: true })),
    accepts: ({ imported }) => imported > 0,
    use: (rehearsed, input) =>
      importing(input, async (board, path) => {
        for (const { why } of rehearsed.skipped) assert.doesNotMatch(why, A_BUG);
        const { imported, notices = [] } = await board.importBoard({ path });
        assert.equal(imported, rehearsed.imported);
        assert(!notices.some(({ code }) => code === 'STORE_DAMAGED'), 'It wrote a bad line');
        await showAll(board);
        assert.equal((await board.listHistories({})).histories.length, Math.min(imported, 2000));
        const again = await board.importBoard({ path });
        assert.deepEqual([again.imported, again.updated], [0, 0], 'Imported twice');
      }),
  };
}

/** Each importer: its source is written to a board, listed, exported, and imported again. */
export const importers = {
  vibeflow: reader(/[abc]\.json$/, VIBEFLOW),
  relay: reader(/T\d.*\.md$/, RELAY),
  backlog: reader(/shop-4|shop-004|config/, BACKLOG),
  beads: reader(/issues\.jsonl$/, BEADS),
  taskmaster: reader(/tasks\.json$/, TASKMASTER),
  github: reader(/./, GITHUB),
  csv: reader(/./, CSV, JIRA),
  export: reader(/./, EXPORT),
};
