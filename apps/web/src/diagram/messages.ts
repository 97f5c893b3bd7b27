import { translator } from '../language/translator.ts';

/** Translates the messages of diagrams. */
export const t = translator({
  Diagram: '图表',
  'Show at full size': '按原始大小显示',
  'Show the source': '显示源码',
  'This diagram can’t be drawn.': '无法绘制此图。',
  'This diagram is too large to draw.': '此图太大，无法绘制。',
  'This diagram took too long to draw.': '绘制此图耗时过长。',
  'The code that draws diagrams can’t be loaded.': '无法加载绘图所需的代码。',
  'The board does not draw this kind of diagram.': '看板不支持绘制这类图。',
});
