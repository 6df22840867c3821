import { posix } from 'node:path';
import type { Build } from '../model/build.js';
import type { CaseResult } from '../model/results.js';
import { isJudged, type Skip, type Verdict } from '../model/verdict.js';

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
  const cases = pairs.map(([host, device]) => ({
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

function agreementOf(host: Verdict, device: Verdict): Agreement {
  if (isJudged(host) && isJudged(device)) return host === device ? 'agree' : 'disagree';
  if (isJudged(host)) return 'host-only';
  return isJudged(device) ? 'device-only' : 'neither';
}

function sideOf({ verdict, skip, trial }: CaseResult): Side {
  const types = trial?.outcome.kind === 'observed' ? trial.outcome.observation.thrown?.types : [];
  return { verdict, skip, thrown: types?.find((type) => PLATFORM_CLASS.test(type)) };
}
