import { translator } from '../language/translator.ts';

/** Translates the messages about chat. */
export const t = translator({
  'Not delivered to {channels} yet.': '尚未送达 {channels}。',
  'It will be sent again.': '稍后会重新发送。',
  Chat: '聊天',
  'No channel': '没有渠道',
  'Questions and digests can go to DingTalk, Slack or a webhook. Secrets stay out of the browser, so add one in a terminal:':
    '问题和汇总可以发到钉钉、Slack 或 webhook。密钥不经过浏览器，请在终端中添加：',
  'Sends, and hears replies': '可发送，也可接收回复',
  'Sends; not connected for replies': '可发送；尚未连接，收不到回复',
  Sends: '可发送',
  Failing: '出错',
  'Set on a worker’s machine': '在工作机上设置',
  'A worker can send questions and digests to DingTalk, Slack or a webhook. Add a channel in its clone:':
    '工作机可以把问题和汇总发到钉钉、Slack 或 webhook。请在它的克隆中添加渠道：',
});
