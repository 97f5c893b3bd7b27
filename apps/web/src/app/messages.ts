import { translator } from '../language/translator.ts';

/** Translates the messages of the page's frame. */
export const t = translator({
  'The board stopped working': '看板已停止工作',
  Reload: '重新加载',
  'This part of the page can’t be loaded': '无法加载页面的这一部分',
  'The server is away, or has been upgraded since the page was opened.':
    '服务器不在线，或在页面打开后已升级。',
  'Offline.': '已离线。',
  'This is the board as it last was. It will catch up when the server is back.':
    '这是看板最后的状态，服务器恢复后会自动更新。',
  'The board can’t be updated.': '看板无法更新。',
  'Some of the board’s files are damaged.': '看板的部分文件已损坏。',
  Notifications: '通知',
  'Close toast': '关闭通知',
});
