import { findChromium } from '../scripts/chromium.ts';
import { Scripted } from '../tests/support/scripted.ts';
import { devCommand, installApp, setupCommand, startApp } from './apps/dev-server.ts';
import { expect, test } from './fixtures.ts';
import { annotate } from './overlay-page.ts';

test.describe.configure({ timeout: 180_000 });

test('a click in a React app becomes a task, a workflow restyles it, and the card shows both', async ({
  page,
  project,
  sandbox,
}) => {
  sandbox.env.VIBE_BROWSER = findChromium();
  const board = await project.serve();
  installApp(project, 'react-19');
  project.write(
    'index.html',
    project
      .read('index.html')
      .replace('<head>', `<head><script src="${board.url}/overlay.js"></script>`),
  );
  const developer = {
    sh: `node -e "fs.writeFileSync('src/app.css', fs.readFileSync('src/app.css', 'utf8').replace('rgb(200, 0, 0)', 'rgb(0, 128, 0)'))"`,
  };
  const agent = new Scripted(
    project,
    { developer },
    { checks: {}, setup: setupCommand('react-19'), preview: devCommand('react-19') },
  );
  const app = await startApp(project, 'react-19');

  await page.goto(`${app.url}/?from=mail#top`);
  await annotate(page, page.getByRole('button', { name: 'Buy now' }), 'Make the button green');
  const [{ id, annotation }] = await project.all();
  const line =
    project
      .read('src/App.jsx')
      .split('\n')
      .findIndex((text) => text.includes('className="buy"')) + 1;
  expect(annotation).toMatchObject({
    url: `${app.url}/?from=mail#top`,
    component: 'BuyButton',
    source: { file: 'src/App.jsx', line },
  });

  await page.goto(board.url);
  await project.vibe('run', 'quick', '--task', id);
  expect(agent.turns[0].prompt).toContain('src/App.jsx');
  const card = page.locator(`section[data-status="review"] [data-task-id="${id}"]`);
  await expect(card).toContainText('background-color');
  /** The colour of a picture just inside the button's left edge. */
  const colourIn = (name) =>
    card.getByRole('img', { name, exact: true }).evaluate(async (image) => {
      await image.decode();
      const context = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
      context.drawImage(image, 0, 0);
      return context
        .getImageData(21, image.naturalHeight / 2, 1, 1)
        .data.slice(0, 3)
        .join();
    });
  expect([await colourIn('Before'), await colourIn('After')]).toEqual(['200,0,0', '0,128,0']);
  expect(await project.get(id)).toMatchObject({
    verdict: 'pass',
    verification: {
      newConsoleErrors: [],
      htmlChanged: false,
      changedStyles: [
        { property: 'background-color', before: 'rgb(200, 0, 0)', after: 'rgb(0, 128, 0)' },
      ],
    },
  });
  expect(project.read('src/app.css')).toContain('rgb(200, 0, 0)');
});

test('a prototype is annotated with its line, and reloads when a file that it uses changes', async ({
  page,
  project,
}) => {
  project.write(
    'mockups/index.html',
    '<!doctype html>\n<link rel="stylesheet" href="css/a.css">\n\n  <h1>Tea</h1>\n',
  );
  project.write('mockups/css/a.css', 'h1 { color: rgb(1, 2, 3) }');
  const { prototypeUrl } = await project.serveTarget('mockups', '--token', 'secret');
  await page.goto(prototypeUrl);
  await annotate(page, page.locator('h1').first(), 'Larger');
  expect((await project.all())[0].annotation.source).toEqual({
    file: 'mockups/index.html',
    line: 4,
    col: 3,
  });
  project.write('mockups/css/a.css', 'h1 { color: rgb(4, 5, 6) }');
  await expect(page.locator('body > h1')).toHaveCSS('color', 'rgb(4, 5, 6)');
});
