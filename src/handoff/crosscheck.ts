import { posix } from 'node:path';
import { DpcError } from '../common/errors.js';
import type { Build } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';
import { isJudged, STATUS, type Skip, type Verdict } from '../model/result/verdict.js';
import type { Target } from '../targets/target.js';

export const CROSSCHECK_FORMAT = 1;
/** An app's own exception may be named for anything. */
const PLATFORM_CLASS = /^(java|javax|android)\.[\w.$]+$/;

/** The first two are for cases that both judged. The others say which target did. */
export const AGREEMENTS = ['agree', 'disagree', 'host-only', 'device-only', 'neither'] as const;
export type Agreement = (typeof AGREEMENTS)[number];

/**
 * The host against one build of a device. It is made to be sent to strangers, so it takes only
 * these fields: no value, message, fingerprint or name of a device.
 */
export interface Crosscheck extends Pick<Build, 'apiLevel' | 'product' | 'permissionController'> {
  /** Whether the host ran the stock jar, and not the user's own code. */
  hostIsStock: boolean;
  totals: Record<Agreement, number>;
  cases: { spec: string; name: string; agreement: Agreement; host: Side; device: Side }[];
}

interface Side {
  verdict: Verdict;
  skip?: Skip;
  /** The class of what the restricted app's call threw. */
  thrown?: string;
}

export function crosscheck(
  { apiLevel, product, permissionController }: Build,
  pairs: [host: CaseResult, device: CaseResult][],
): Crosscheck {
  // The SDK's index answers these for both, so they would agree whatever the device does.
  const asked = pairs.filter(([host]) => !host.expect?.absent);
  const cases = asked.map(([host, device]) => ({
    // A path that leaves the project may pass through a user's home.
    spec: /^(\.\.|\w:)?\//.test(device.spec) ? posix.basename(device.spec) : device.spec,
    name: device.name,
    agreement: agreementOf(host.verdict, device.verdict),
    host: sideOf(host),
    device: sideOf(device),
  }));
  const counts = AGREEMENTS.map((kind) => [
    kind,
    cases.filter(({ agreement }) => agreement === kind).length,
  ]);
  return {
    ...{ apiLevel, product, permissionController },
    hostIsStock: !pairs.some(([{ build }]) => build?.output ?? build?.framework ?? build?.overlays),
    totals: Object.fromEntries(counts) as Crosscheck['totals'],
    cases,
  };
}

/** Each disagreement, and then the counts. */
export function describeCrosscheck({ product, apiLevel, totals, cases }: Crosscheck): string[] {
  const { agree, disagree, 'host-only': host, 'device-only': device, neither } = totals;
  const [onHost, onDevice] = (['host', 'device'] as const).map(
    (side) => cases.filter((one) => STATUS[one[side].verdict] === 'error').length,
  );
  return [
    ...cases
      .filter(({ agreement }) => agreement === 'disagree')
      .map(
        (one) =>
          `${one.spec}: ${one.name}: ${one.host.verdict} on the host, ${one.device.verdict} on the device`,
      ),
    `${product} at API ${apiLevel}: the host and the device agree on ${agree} of the ${agree + disagree} cases that both judged.`,
    `Only the host judged ${host}, only the device ${device}, and neither ${neither}.`,
    ...(onHost || onDevice
      ? [
          `Of those, ${onDevice} ended in an error or were inconclusive on the device, and ${onHost} on the host.`,
        ]
      : []),
  ];
}

/** The target without the builds that the host cannot match. It tells of each, and rejects if none is left. */
export async function comparablePart(
  target: Target,
  hostLevels: number[],
  tell: (line: string) => void,
): Promise<Target> {
  const all = await target.rigsFor(0);
  const rigs = all.filter(({ build }) => hostLevels.includes(build.apiLevel));
  const reasons = all
    .filter((rig) => !rigs.includes(rig))
    .map(
      ({ build }) =>
        `${build.target}: it is API ${build.apiLevel}, and the host can run only ${hostLevels.join(', ')}.`,
    );
  if (rigs.length === 0) {
    const fix =
      'Connect a device of such a level. To test this one alone, run Vitest with DPC_TARGET=adb.';
    throw new DpcError('NOTHING_COMPARED', [...reasons, fix].join('\n'));
  }
  for (const reason of reasons) tell(`leaving out ${reason}`);
  return {
    select: (selection) => target.select?.(selection),
    rigsFor: () => Promise.resolve(rigs),
    finishRun: () => target.finishRun(),
    close: () => target.close(),
  };
}

function agreementOf(host: Verdict, device: Verdict): Agreement {
  if (isJudged(host) && isJudged(device)) return host === device ? 'agree' : 'disagree';
  if (isJudged(host)) return 'host-only';
  return isJudged(device) ? 'device-only' : 'neither';
}

function sideOf({ verdict, skip, trial }: CaseResult): Side {
  const types = trial?.outcome.kind === 'observed' ? trial.outcome.observation.thrown?.types : [];
  return { verdict, skip, thrown: types?.find((type) => PLATFORM_CLASS.test(type)) };
}
