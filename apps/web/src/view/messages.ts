import { translator } from '../language/translator.ts';

/** The words for time and for keys. */
export const t = translator({
  "'<'1m": '不到 1 分钟',
  '{n}m': '{n} 分钟',
  '{n}h': '{n} 小时',
  '{n}d': '{n} 天',
  'just now': '刚刚',
  '{age} ago': '{age}前',
  '{first} then {second}': '{first} 然后 {second}',
  Space: '空格',
});
