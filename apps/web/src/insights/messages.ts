import { translator } from '../language/translator.ts';

/** Translates the messages of the insights screen. */
export const t = translator({
  Insights: '洞察',
  Span: '时间范围',
  '{n}d': '{n} 天',
  'Show the last {n} days': '显示最近 {n} 天',
  'Measured {ago}': '统计于{ago}',
  'Measure again': '重新统计',
  'Show the numbers': '显示数据表',
  'The insights can’t be loaded': '无法加载洞察',
  'Nothing to measure yet': '还没有可统计的内容',
  'The charts are drawn from the tasks’ history. They fill in as tasks are added, moved and run.':
    '图表来自任务的历史记录。添加、移动和运行任务后，这里就会有内容。',

  Done: '已完成',
  Created: '新建',
  '{n, number} created': '新建 {n, number} 个',
  'Cycle time': '周期时间',
  'Median, from start to done': '从开始到完成的中位数',
  'First pass': '一次通过率',
  'of {n, plural, one {# run} other {# runs}}': '共 {n, number} 次运行',
  Cost: '费用',
  'As the agents report it': '以智能体报告的为准',

  Date: '日期',
  'Cumulative flow': '累积流图',
  'Tasks in each status at the end of each {bucket, select, week {week} other {day}}. A band that widens is work piling up.':
    '每{bucket, select, week {周} other {天}}结束时各状态的任务数。色带变宽表示工作在积压。',
  Throughput: '吞吐量',
  'Tasks created and tasks done in each {bucket, select, week {week} other {day}}.':
    '每{bucket, select, week {周} other {天}}新建和完成的任务数。',
  'Time in each status': '各状态停留时间',
  'How long a task stayed before it moved on.': '任务在离开某个状态前停留了多久。',
  'No task has moved in this span.': '这段时间内没有任务变更状态。',
  Status: '状态',
  Stays: '停留次数',
  Median: '中位数',
  '90th percentile': '第 90 百分位',

  'Runs by workflow': '按工作流统计运行',
  'A first pass is a run that passed with no loop, and that nobody sent back.':
    '一次通过：没有返工就通过，之后也未被退回的运行。',
  'Runs by agent': '按智能体统计运行',
  'The same runs, by the agent that did the work.': '同样的运行，按执行的智能体分组。',
  'No run has ended in this span.': '这段时间内没有已结束的运行。',
  Workflow: '工作流',
  Agent: '智能体',
  'Loops a run': '平均返工',
  'Cost a run': '平均费用',
  '{passed, number} of {runs, number} passed': '{runs, number} 次中通过 {passed, number} 次',
});
