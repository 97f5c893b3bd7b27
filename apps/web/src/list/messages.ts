import { translator } from '../language/translator.ts';

/** Translates the messages of the task tables. */
export const t = translator({
  List: '列表',
  Tasks: '任务',
  '{n, plural, one {# task} other {# tasks}}': '{n, number} 个任务',
  'About {n, number} tasks': '约 {n, number} 个任务',
  'The list can’t be loaded': '无法加载列表',
  'No tasks yet': '还没有任务',
  'Add one with New task. Here you can then sort them, and edit many at once.':
    '点击“新建任务”添加一个。之后可以在这里排序和批量编辑。',

  Title: '标题',
  Status: '状态',
  Priority: '优先级',
  Type: '类型',
  Assignee: '负责人',
  Created: '创建时间',
  Updated: '更新时间',
  Closed: '关闭时间',
  'Sort by': '排序方式',
  'Sort by {column}': '按{column}排序',

  Blocked: '受阻',
  'Subtasks closed': '已关闭的子任务',
  'in {parent}': '属于 {parent}',
  Restore: '恢复',
  'Restore {title}': '恢复 {title}',

  'Next task': '下一个任务',
  'Previous task': '上一个任务',
  'First task': '第一个任务',
  'Last task': '最后一个任务',
  'Open the task': '打开任务',
  'Select downwards': '向下选择',
  'Select upwards': '向上选择',
  Selected: '已选择',
  'Select all': '全选',
  'Select {title}': '选择 {title}',
  'The first {n} of {total, number} tasks are selected':
    '已选择 {total, number} 个任务中的前 {n} 个',
  'Nothing was selected': '未能选择',
});
