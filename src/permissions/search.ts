import { OTHER_PACKAGE } from '../model/names/other-package.js';
import { servicesOf, type Observed } from '../model/result/outcome.js';
import {
  hasLeakedSeed,
  type AppRun,
  type CaseResult,
  type ProbeRecord,
} from '../model/result/results.js';
import type { Case } from '../model/spec/spec.js';
import type { Sdk } from '../sdk/api.js';
import { foreignArguments, mayNameParty, plainArguments } from './arguments.js';
import type { Requirement } from './requirements.js';
import { caseOf, furtherPermissions, isGrantable, isRefused, type SetUp } from './set-up.js';

/** What came of looking for a case that tests one part of a requirement. */
export type Found =
  | { kind: 'case'; written: Case; probe: ProbeRecord }
  /** An app without the permission is not refused, whatever its arguments. */
  | { kind: 'fault'; written: Case; probe: ProbeRecord; reason: string }
  | { kind: 'left-out'; reason: string };

export type TryCase = (written: Case) => Promise<CaseResult>;

const MOST_TRIES = 7;
const SEES_ALL = 'QUERY_ALL_PACKAGES';

/** One result for each permission, or choice of permissions, that the method needs. */
export async function search(sdk: Sdk, requirement: Requirement, run: TryCase): Promise<Found[]> {
  const oneOf = (names: string[]): string => names.find((name) => isGrantable(sdk, name))!;
  const found: Found[] = [];
  for (const lacked of requirement.needs) {
    const shared = requirement.needs.filter((other) => other !== lacked).map(oneOf);
    const setUp = { lacked, given: oneOf(lacked), shared, args: {} };
    found.push(await searchFrom(setUp, sdk, requirement, run));
  }
  return found;
}

async function searchFrom(
  first: SetUp,
  sdk: Sdk,
  requirement: Requirement,
  run: TryCase,
): Promise<Found> {
  const open = [first];
  const tried = new Map<string, { written: Case; result: CaseResult }>();
  for (let setUp = open.shift(); setUp && tried.size < MOST_TRIES; setUp = open.shift()) {
    const written = caseOf(requirement, setUp);
    if (tried.has(JSON.stringify(written))) continue;
    const result = await run(written);
    if (result.verdict === 'enforced' && isPutToService(result)) {
      return { kind: 'case', written, probe: result.probe! };
    }
    tried.set(JSON.stringify(written), { written, result });
    // The search must never go on until a broken promise looks kept.
    if (hasLeakedSeed(result)) return faultOf(written, result);
    open.unshift(...nextAfter(setUp, result, sdk, requirement));
  }
  const all = [...tried.values()];
  const passing = all.filter(({ result }) => getsThrough(result));
  const last = passing.findLast(({ result }) => result.verdict === 'violated') ?? passing.at(-1);
  if (!last) return { kind: 'left-out', reason: whyUntested(all[0]!.result) };
  const doubt =
    doubtOfSilence(last.result) ?? doubtOfFault(requirement, all.length > passing.length);
  if (doubt) return { kind: 'left-out', reason: `an app without it is not refused, but ${doubt}` };
  return faultOf(last.written, last.result);
}

function faultOf(written: Case, { verdict, reason, probe }: CaseResult): Found {
  const silence =
    'an app without it gets no exception, and the control shows nothing that it lacks';
  return {
    kind: 'fault',
    written,
    probe: probe!,
    reason: verdict === 'violated' ? reason : silence,
  };
}

function nextAfter(setUp: SetUp, result: CaseResult, sdk: Sdk, { method }: Requirement): SetUp[] {
  const [app, control] = [observedIn(result.trial), observedIn(result.control)];
  if (!app) return [];
  const withArgs = (all: SetUp['args'][]): SetUp[] =>
    all.map((args) => ({ ...setUp, args: { ...setUp.args, ...args } }));
  const thrown = control?.observation.thrown;
  if (isRefused(control)) {
    const others = setUp.lacked.slice(setUp.lacked.indexOf(setUp.given) + 1);
    return [
      ...furtherPermissions(sdk, thrown!, setUp).map((one) => ({
        ...setUp,
        shared: [...setUp.shared, one],
      })),
      ...others
        .filter((name) => isGrantable(sdk, name))
        .slice(0, 1)
        .map((given) => ({ ...setUp, given })),
    ];
  }
  if (thrown?.message?.includes(OTHER_PACKAGE) && !setUp.shared.includes(SEES_ALL)) {
    return [{ ...setUp, shared: [...setUp.shared, SEES_ALL] }];
  }
  if (thrown?.types.includes('java.lang.IllegalArgumentException')) {
    return withArgs(plainArguments(method.parameters));
  }
  if (isRefused(app) || !control || thrown) return [];
  const mayBeSilent =
    !setUp.isSilent && result.verdict === 'mismatch' && result.control!.gains!.length > 0;
  return [
    ...(mayBeSilent ? [{ ...setUp, isSilent: true as const }] : []),
    ...(setUp.isSilent ? [] : withArgs(foreignArguments(method.parameters))),
  ];
}

/** What the library alone refuses, an app can do by sending the transaction itself. */
function isPutToService({ trial }: CaseResult): boolean {
  return servicesOf(observedIn(trial)!).length > 0;
}

/** Whether a real service answered the app as it did the control. */
export function getsThrough(result: CaseResult): boolean {
  const app = observedIn(result.trial);
  const isRed = result.verdict === 'violated' || result.verdict === 'mismatch';
  return isRed && app !== undefined && !app.observation.thrown && isPutToService(result);
}

function doubtOfSilence({ verdict, trial }: CaseResult): string | undefined {
  const { isOneWay } = observedIn(trial)!;
  return isOneWay && verdict !== 'violated' ? 'the call is one-way, and would not tell' : undefined;
}

function doubtOfFault(
  { excuse, method, isOwn }: Requirement,
  hasUnsound: boolean,
): string | undefined {
  if (excuse) return excuse;
  if (isOwn && !hasUnsound) return undefined;
  return mayNameParty(method.parameters) ? 'other arguments may need it' : undefined;
}

function whyUntested(result: CaseResult): string {
  const isLocal = observedIn(result.trial) && !isPutToService(result);
  if (isLocal && result.verdict !== 'inconclusive') return 'the call asks no service';
  return result.reason.split('\n')[0]!;
}

function observedIn(run: AppRun | undefined): Observed | undefined {
  return run?.outcome.kind === 'observed' ? run.outcome : undefined;
}
