// Work that an agent has done in a worktree of its own, and handed in.

/** `files` maps each name to its text, or to null to delete it. Gives {id, branch, tree}. */
export async function inReview(project, files, { title = 'Some work', commit = true } = {}) {
  const id = await project.add(title);
  const { worktree, task } = await project.vibe('tasks', '--next', '--worktree', '--as', 'bot');
  const tree = project.at(worktree);
  for (const [name, text] of Object.entries(files)) {
    if (text === null) tree.remove(name);
    else tree.write(name, text);
  }
  if (commit) tree.commit(`${title} [proto:${id}]`);
  if (project.exists('.vibe/config.json') && project.read('.vibe/config.json').includes('checks'))
    await tree.vibe('check', id, '--as', 'bot');
  await tree.edit(id, '--set-status', 'review', '--comment', `Did ${title}`, '--as', 'bot');
  return { id, branch: task.branch, tree };
}

/** All that a refused accept must leave as it was. The refusal itself is recorded on the task. */
export const stateOf = (project) => ({
  files: Object.entries(project.snapshot()).filter(([file]) => !file.startsWith('.vibe/tasks')),
  refs: project.git('for-each-ref'),
  status: project.git('status', '--porcelain', '--', ':!.vibe/tasks'),
  worktrees: project.git('worktree', 'list'),
});
