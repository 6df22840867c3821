import { printable } from '../common/printable.js';
import { describeApp, describeExpectation, describeOutcome } from '../model/result/describe.js';
import { seenIn } from '../model/result/outcome.js';
import type { AppRun, CaseResult, ProbeRecord } from '../model/result/results.js';
import { fullReasonOf } from '../model/result/standing.js';

/** A result as a person would report it: the promise, what the app got, what the control got. */
export function describeFinding(result: CaseResult): string {
  const { target, call, expect, trial, control, probe } = result;
  const reason = fullReasonOf(result);
  if (!trial) return reason;
  const observed = trial.outcome.kind === 'observed' ? trial.outcome : undefined;
  const rows: [string, string | undefined][] = [
    ['Promise', expect && `${call} ${describeExpectation(expect)}`],
    ['Arguments', probe && argumentsIn(probe.source)],
    ...runRows('App', trial),
    ...runRows('Control', control),
    ['Ran on', target],
    ['Decided by', observed?.decidedBy.join(', ')],
    ['Notes', observed?.notes.join('; ')],
    ['Probe', probe && `${probe.path} (${describeMaker(probe)})`],
    ['Source', sourceAddress(result)],
  ];
  const lines = rows.flatMap(([label, text]) => (text ? [`  ${label.padEnd(13)}${text}`] : []));
  return [reason, '', ...lines].join('\n');
}

/** The Java stack of each run that threw. */
export function describeStacks({ trial, control }: CaseResult): string[] {
  return Object.entries({ app: trial, control }).flatMap(([who, run]) => {
    const thrown = run?.outcome.kind === 'observed' && run.outcome.observation.thrown;
    return thrown ? [`The ${who} threw ${thrown.stack.trimEnd()}`] : [];
  });
}

export function describeMaker({ maker, model }: ProbeRecord): string {
  return model ? `${maker}, ${model}` : maker;
}

export function sourceAddress({ source }: CaseResult): string | undefined {
  return source?.url && (source.anchor ? `${source.url}#${source.anchor}` : source.url);
}

/** The arguments of a probe's call, each with the expression that the probe gives it. */
export function argumentsIn(source: string): string {
  const list = /return \(\) ->[^(]*\(([^()]*)\);/.exec(source)?.[1] ?? '';
  const names = list.split(',').flatMap((name) => /^\w+$/.exec(name.trim()) ?? []);
  const described = names.map((name) => {
    const [, value] = new RegExp(` ${name} = (.*?);?$`, 'm').exec(source) ?? [];
    return value ? `${name} = ${value.replace(/ ?[({]$/, '…')}` : name;
  });
  return printable(described.join('; '));
}

function runRows(who: string, run?: AppRun): [string, string | undefined][] {
  if (!run) return [];
  return [
    [who, describeApp(run.app)],
    [`${who} did`, seenIn(run.outcome)?.actions?.join('; ')],
    [`${who} got`, describeOutcome(run.outcome)],
  ];
}
