import fs from 'node:fs';
import path from 'node:path';
import Slugger from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { referencePages } from '../scripts/reference/pages.ts';
import { ROOT } from './support/project.ts';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');

/** A page's anchors, as GitHub makes them, and its links within the repo. */
function parse(file) {
  const [slugger, anchors, links] = [new Slugger(), [], []];
  visit(fromMarkdown(read(file)), (node) => {
    if (node.type === 'heading') anchors.push(slugger.slug(toString(node)));
    if (!('url' in node) || URL.canParse(node.url)) return;
    const [target, anchor] = decodeURI(node.url).split('#');
    const to = target ? path.posix.join(path.posix.dirname(file), target) : file;
    links.push({ to, anchor, place: `${file}:${node.position.start.line} ${node.url}` });
  });
  return { anchors, links };
}

const within = (folder, recursive) =>
  fs.readdirSync(path.join(ROOT, folder), { recursive }).map((name) => `${folder}/${name}`);
const files = [
  'README.md',
  'README.zh-CN.md',
  ...within('packages', false).map((folder) => `${folder}/README.md`),
  ...within('docs', true),
].filter((file) => file.endsWith('.md') && fs.existsSync(path.join(ROOT, file)));
const pages = new Map(files.map((file) => [file, parse(file)]));

test.for(Object.entries(referencePages()))('%s is as the code has it', ([file, text]) => {
  expect(read(file), 'Run pnpm reference, and commit what it writes').toBe(text);
});

test('every relative link and anchor resolves', () => {
  const broken = [...pages.values()]
    .flatMap(({ links }) => links)
    .filter(({ to, anchor }) =>
      anchor ? !pages.get(to)?.anchors.includes(anchor) : !fs.existsSync(path.join(ROOT, to)),
    );
  expect(broken.map(({ place }) => place)).toEqual([]);
});

test.for(['README.md', 'README.zh-CN.md'])('%s leads to every page', (readme) => {
  const reached = new Set([readme]);
  for (const file of reached)
    for (const { to } of pages.get(file)?.links ?? []) if (to.startsWith('docs/')) reached.add(to);
  expect(files.filter((file) => file.startsWith('docs/') && !reached.has(file))).toEqual([]);
});
