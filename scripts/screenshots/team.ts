import type { Page } from '@playwright/test';
import type { Stage } from './stage.ts';

const ADMIN = {
  'Your name': 'Admin',
  Email: 'admin@example.com',
  Password: 'a long enough password',
  'First board': 'Tea shop',
};

const TASKS = [
  { title: 'Sell gift cards', status: 'backlog', type: 'Feature' },
  { title: 'Show tax at checkout', type: 'Feature', priority: 'High' },
  { title: 'Document the returns policy', tags: ['docs'] },
  { title: 'Speed up search', status: 'in-progress', type: 'Enhancement' },
];

/** Sets up a team server with a few tasks, and queues a run for which there is no worker. */
export async function showTeamBoard(page: Page, stage: Stage): Promise<void> {
  const setupUrl = await stage.serveTeam();
  const { origin } = new URL(setupUrl);
  await page.goto(setupUrl);
  for (const [label, value] of Object.entries(ADMIN))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Signed in as Admin' }).waitFor();
  for (const input of TASKS)
    await page.request.post(`${origin}/api/call/createTask?board=tea-shop`, {
      headers: { origin },
      data: { input },
      failOnStatusCode: true,
    });
  const card = page.locator('[data-task-id]', { hasText: 'Show tax' });
  await card.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('button', { name: 'Queue run' }).click();
  await page.getByText('No worker is connected, so 1 job waits.').waitFor();
}
