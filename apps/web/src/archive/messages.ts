import { translator } from '../language/translator.ts';

/** Translates the archive's messages. */
export const t = translator({
  Archive: '归档',
  Months: '月份',
  'Earlier month': '更早的月份',
  'Later month': '更晚的月份',
  '{n, number} done or discarded': '{n, number} 个已完成或已废弃',
  'The archive can’t be loaded': '无法加载归档',
  'Nothing is closed yet': '还没有已关闭的任务',
  'Tasks that are done or discarded are kept here, by month.':
    '已完成或已废弃的任务会按月份保存在这里。',
});
