import { groupBy } from '../common/group-by.js';
import type { Build, BuildOutput } from '../model/result/build.js';
import type { CaseResult, Results } from '../model/result/results.js';
import { fails, STANDINGS } from '../model/result/standing.js';
import { isJudged, STATUS, VERDICTS } from '../model/result/verdict.js';
import { describeUnreached } from './unreached.js';

const KINDS: Record<Build['kind'], string> = {
  host: "Android's system server on a JVM, not a device",
  device: 'a device',
};

/** The run's answer in a line. It tells a worse build from a run that could not tell. */
export function headlineOf({ ok, cases, unreached }: Results): string {
  const count = (is: (result: CaseResult) => boolean): number => cases.filter(is).length;
  if (ok) {
    const judged = count(({ verdict }) => isJudged(verdict));
    const ofBuild = unreached ? `; ${describeUnreached(unreached)}` : '';
    const services = cases.find(({ build }) => build?.services)?.build?.services ?? [];
    const untested = services.filter((service) => service.untested).length;
    const ofServices =
      untested > 0 ? `; its own services that are untested: ${untested} of ${services.length}` : '';
    return `Passed: no new finding in ${plural(judged, 'judged case')}${ofBuild}${ofServices}`;
  }
  const found = count(
    ({ verdict, standing }) => STATUS[verdict] === 'failure' && standing !== 'known',
  );
  if (found > 0) return `Failed: ${plural(found, 'new finding')}`;
  const open = count(
    ({ verdict, standing }) => STATUS[verdict] === 'error' || standing === 'untested',
  );
  return `Failed: ${open > 0 ? `${plural(open, 'case')} could not be judged` : 'the run gives no answer'}`;
}

/** Why the run failed: its headline, then its faults. Empty if it passed. */
export function failureOf(results: Results): string[] {
  const { ok, faults, cases } = results;
  if (ok && faults.length === 0 && !cases.some(fails)) return [];
  return [`${headlineOf({ ...results, ok: false })}.`, ...faults];
}

export function countVerdicts(cases: CaseResult[]): string {
  const count = (verdict: string): number => cases.filter((one) => one.verdict === verdict).length;
  return VERDICTS.map((verdict) => `${count(verdict)} ${verdict}`).join(', ');
}

/** Empty if no case has a standing. */
export function countStandings(cases: CaseResult[]): string {
  const count = (standing: string): number =>
    cases.filter((one) => one.standing === standing).length;
  const counts = STANDINGS.map((standing) => `${count(standing)} ${standing}`);
  return cases.some(({ standing }) => standing) ? counts.join(', ') : '';
}

export interface TargetTally {
  target: string;
  /** What kind of thing the target is. */
  kind?: string;
  /** The build's fingerprint, and the user's jars with their digests. */
  identity: string[];
  cases: CaseResult[];
}

export function tallyTargets(all: CaseResult[]): TargetTally[] {
  const targets = [...groupBy(all, ({ target }) => target)].sort(([a], [b]) => (a < b ? -1 : 1));
  return targets.map(([target, cases]) => {
    const build = cases.find((result) => result.build)?.build;
    return {
      target,
      kind: build && KINDS[build.kind],
      identity: build ? identify(build) : [],
      cases,
    };
  });
}

/** Where and when it ran. */
export function describeRun({ cases, startedAt }: Results): string {
  const places = [...groupBy(tallyTargets(cases), ({ kind }) => kind)].map(([kind, tallies]) => {
    const targets = tallies.map(({ target }) => target).join(', ');
    return kind ? `${targets} (${kind})` : targets;
  });
  return [...places, `${startedAt.slice(0, 16).replace('T', ' ')} UTC`].join(' · ');
}

function identify({
  fingerprint,
  permissionController,
  framework,
  overlays = [],
  output,
  services = [],
  reviewed,
}: Build): string[] {
  const started = services.flatMap((service) => (service.untested ? [] : service.class));
  return [
    `build ${fingerprint}`,
    ...(permissionController ? [`permission controller ${permissionController}`] : []),
    ...(framework ? [`framework ${framework.path} (${framework.digest})`] : []),
    ...(output ? describeOutput(output) : []),
    ...overlays.map(({ path, digest }) => `overlay ${path} (${digest})`),
    ...(started.length > 0 ? [`its own services that started: ${started.join(', ')}`] : []),
    ...(reviewed ? [`reviews ${reviewed.path} (${reviewed.digest})`] : []),
  ];
}

function describeOutput({ path, digest, fromStock, apps }: BuildOutput): string[] {
  return [
    `output ${path} (${digest})`,
    `from stock Android: ${fromStock.join(', ')}`,
    ...(apps === undefined ? [] : [`preinstalled apps: ${apps}`]),
  ];
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
