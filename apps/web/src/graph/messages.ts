import { translator } from '../language/translator.ts';

/** Translates the dependency graph's messages. */
export const t = translator({
  Graph: '依赖图',
  'The graph can’t be loaded': '无法加载依赖图',
  'Linked tasks': '相互关联的任务',
  '{n, plural, one {# task} other {# tasks}}': '{n} 个任务',
  '{shown} of {n, number} tasks': '{n, number} 个任务中的 {shown} 个',
  '{n} ready': '{n} 个就绪',
  '{n} in a cycle': '{n} 个循环依赖',
  'They wait for each other. Remove a link, or run vibe doctor --fix.':
    '它们在互相等待。请移除一个关联，或运行 vibe doctor --fix。',
  blocks: '阻塞',
  'is a subtask of': '是其子任务',
  'must come first': '须先完成',
  'comes after': '在其之后',

  Ready: '就绪',
  'In a cycle': '循环依赖',
  'Waits for {n}': '等待 {n} 个',
  'Holds up {n}': '阻塞 {n} 个',
  'Waits for {tasks}.': '等待{tasks}。',
  'Holds up {tasks}.': '阻塞{tasks}。',

  'Around {id}': '{id} 的关联',
  'Show only what is linked with this task': '只看与此任务关联的任务',
  'Show the whole graph': '显示整张图',
  'Open the task': '打开任务',
  'Go left': '向左',
  'Go down': '向下',
  'Go up': '向上',
  'Go right': '向右',
  Zoom: '缩放',
  'Zoom in': '放大',
  'Zoom out': '缩小',
  'Fit the whole graph': '缩放至全图',

  'No task waits for another': '还没有任务在等待其他任务',
  'This task waits for nothing, and holds nothing up': '此任务既不等待也不阻塞其他任务',
  'Open a task and choose <b>Blocked by</b>, or add a subtask. The graph then shows what is ready, and what holds up the rest.':
    '打开一个任务并选择<b>受阻于</b>，或添加子任务。这里就会显示哪些任务已就绪，哪些在阻塞其他任务。',
});
