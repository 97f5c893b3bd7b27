import { Option, type Command } from 'commander';
import {
  digestText,
  quote,
  Refusal,
  scheduleLine,
  wallTime,
  type ScheduleStatus,
} from '@vibe/core/internal';
import {
  single,
  subcommand,
  withBoard,
  withRunner,
  withSubcommands,
  type CommonFlags,
} from '../command.ts';
import { countOf } from '../input.ts';
import { printResult } from '../output/print.ts';
import { table } from '../output/table.ts';
import { block, colours, harmless, oneLine } from '../output/terminal.ts';

type Flags = CommonFlags &
  Partial<Record<'time' | 'timeZone' | 'maxPerRun' | 'workflow' | 'maxCost', string>> &
  Partial<Record<'enable' | 'disable' | 'dryRun' | 'ifDue', boolean>>;

function amountOf(typed: string | undefined): number | null | undefined {
  if (typed === undefined) return undefined;
  if (/^none$/i.test(typed)) return null;
  if (/^\$?(\d+\.?\d*|\.\d+)$/.test(typed)) return Number(typed.replace('$', ''));
  throw new Refusal(
    'E_USAGE',
    `${quote(typed)} is not an amount.`,
    'Give --max-cost dollars, such as 2.50, or none.',
  );
}

async function standingText(standing: ScheduleStatus, { global }: Flags): Promise<string> {
  const { schedule, lastRound } = standing;
  const { time, time_zone: zone, max_per_run: count, workflow, max_cost_usd: cap } = schedule;
  const rows = Object.entries({
    Time: `${time} (${zone ?? 'local time'})`,
    'Tasks a round': String(count),
    Workflow: workflow,
    'Cost a round': cap === null ? 'no limit' : `at most $${cap}`,
  });
  return [
    scheduleLine(standing, global ? ' --global' : ''),
    await table(rows.map(([label, value]) => [[label, colours.dim], value])),
    lastRound &&
      `${colours.bold(`The round of ${wallTime(lastRound.startedAt, schedule)}${lastRound.endedAt ? '' : ', so far'}`)}\n${block(digestText(lastRound))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function runSubcommand(): Command {
  const command = subcommand('run', 'do one round now', ['vibe schedule run']);
  return command.option('--if-due', 'for a timer: do nothing unless a round is due').action(() => {
    const flags = command.optsWithGlobals<Flags>();
    return withRunner({ ...flags, named: true }, async (board) => {
      const result = await board.runRound({ ifDue: flags.ifDue, follow: true });
      await printResult(result, flags.json, ({ round, queued }) => {
        if (queued) return 'The round is queued for a worker. vibe schedule shows how it goes.';
        return round ? harmless(digestText(round)) : 'No round is due.';
      });
    });
  });
}

function timerSubcommand(name: 'install' | 'uninstall', description: string): Command {
  const command = subcommand(name, description, [`vibe schedule ${name}`]);
  return command.action(() => {
    const flags = command.optsWithGlobals<Flags>();
    return withBoard(flags, async (_board, local) => {
      if (local.online && name === 'install')
        throw new Refusal(
          'E_USAGE',
          "A team's schedule is kept by its workers.",
          'Keep vibe worker running instead.',
        );
      const timers = await import('@vibe/local/timer');
      await printResult(timers[`${name}Timer`](local), flags.json, ({ files, next_actions }) =>
        files.length === 0
          ? 'This board has no timer.'
          : [
              ...files.map(
                (file) => `${name === 'install' ? 'Wrote' : 'Removed'} ${oneLine(file)}`,
              ),
              `To ${name === 'install' ? 'start' : 'stop'} it:`,
              block(next_actions.join('\n')),
            ].join('\n'),
      );
    });
  });
}

/** `vibe schedule`. */
export function scheduleCommand(): Command {
  const command = subcommand('schedule', 'have unattended tasks worked on at a set time', [
    'vibe schedule --enable --time 02:00 --max-per-run 5 --max-cost 10',
    'vibe schedule --time "0 2 * * 1-5" --time-zone Asia/Shanghai',
    'vibe schedule run',
    'vibe schedule install',
  ]);
  const subcommands = [
    runSubcommand(),
    timerSubcommand('install', 'write a systemd or launchd timer, so that no server need run'),
    timerSubcommand('uninstall', 'remove that timer'),
  ];
  return withSubcommands(command, subcommands)
    .addOption(new Option('--enable', 'turn it on').conflicts('disable'))
    .option('--disable', 'turn it off')
    .addOption(single('--time <when>', 'HH:MM for every day, or a cron expression'))
    .addOption(single('--time-zone <zone>', 'such as Asia/Shanghai, or local'))
    .addOption(single('--max-per-run <n>', 'how many tasks a round takes, from 1 to 10'))
    .addOption(single('--workflow <name>', 'the workflow that it runs'))
    .addOption(single('--max-cost <usd>', 'what a round may spend, or none'))
    .option('--dry-run', 'check it, and change nothing')
    .action(() => {
      const flags = command.optsWithGlobals<Flags>();
      const values = {
        enabled: flags.enable ?? (flags.disable ? false : undefined),
        time: flags.time,
        time_zone: /^local$/i.test(flags.timeZone ?? '') ? null : flags.timeZone,
        max_per_run: countOf('--max-per-run', flags.maxPerRun),
        workflow: flags.workflow,
        max_cost_usd: amountOf(flags.maxCost),
      };
      if (Object.values(values).includes(''))
        throw new Refusal('E_USAGE', 'A flag has an empty value.', 'Give it one, or leave it out.');
      return withBoard(flags, async (board) => {
        const changes = Object.values(values).some((value) => value !== undefined);
        const result = await (changes
          ? board.updateSchedule({ ...values, dryRun: flags.dryRun })
          : board.getSchedule({}));
        await printResult(result, flags.json, (standing) => standingText(standing, flags));
      });
    });
}
