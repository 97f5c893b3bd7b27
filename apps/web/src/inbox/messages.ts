import { translator } from '../language/translator.ts';

/** Translates the inbox's messages. */
export const t = translator({
  'This browser shows no notifications here. They need HTTPS or localhost.':
    '此浏览器无法在这里显示通知。通知需要 HTTPS 或 localhost。',
  'Notifications are blocked. Allow them in the browser’s settings for this site.':
    '通知已被阻止。请在浏览器的网站设置中允许通知。',
  'Desktop notifications': '桌面通知',
  'Turn desktop notifications on': '开启桌面通知',
  'Turn desktop notifications off': '关闭桌面通知',
  '{n, number} new things need you': '有 {n, number} 件新事项需要你处理',
  Inbox: '收件箱',
  Questions: '提问',
  Approvals: '审批',
  'In review': '待评审',
  'Failed runs': '失败的运行',
  'Gone quiet': '没有动静',
  'A question for you': '有一个问题等你回答',
  'An approval is needed': '有一项审批等你处理',
  'Ready for review': '可以评审了',
  'A run failed': '一次运行失败了',
  'A claim has gone quiet': '一个已认领的任务没有动静',
  'Show more ({n, number} left)': '显示更多（还有 {n, number} 项）',
  'The inbox can’t be loaded': '无法加载收件箱',
  'Nothing needs you': '没有需要你处理的事',
  'Questions, approvals, work to review, failed runs and claims gone quiet show up here.':
    '提问、审批、待评审的工作、失败的运行和没有动静的认领会显示在这里。',
  'Go to the board': '前往看板',
  'Answer in your own words': '用自己的话回答',
  'Run again': '再次运行',
  'Stop the run': '停止运行',
  Release: '释放',
  'Next item': '下一项',
  'Previous item': '上一项',
  'Open the item': '打开这一项',
  'Give answer {n}': '选择第 {n} 个回答',
  Mine: '我的',
  'Everyone’s': '所有人的',
  'Everyone’s ({n, number} more)': '所有人的（另有 {n, number} 项）',
  'Whose inbox': '谁的收件箱',
  'Show only my inbox': '只显示我的收件箱',
  'Show everyone’s inbox': '显示所有人的收件箱',
  Mentions: '提及',
  'Dismiss the mention': '忽略这条提及',
  'Your mentions show up here, and whatever needs a person on a task that you wrote, hold or are assigned.':
    '提及你的内容，以及你创建、认领或负责的任务中需要人处理的事，会显示在这里。',
});
