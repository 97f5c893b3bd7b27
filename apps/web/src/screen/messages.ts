import { translator } from '../language/translator.ts';

/** The words that several screens share. */
export const t = translator({
  'Try again': '重试',
  Loading: '正在加载',
  'No task matches': '没有匹配的任务',
  'Try fewer filters, or other words.': '试试减少筛选条件，或换个关键词。',
  'Clear the filters': '清除筛选',
});
