import type { Build } from '../model/result/build.js';
import { describeGain, type Gain } from '../model/result/gain.js';
import type { CaseResult } from '../model/result/results.js';
import { STATUS } from '../model/result/verdict.js';
import {
  hasExpired,
  isFor,
  judgedIn,
  type Acceptance,
  type BaselineEntry,
} from './baseline-file.js';
import { excessOver, findingOf } from './finding.js';
import { missingCases, type Suite } from './missing-cases.js';
import {
  loosenedPermissionsOf,
  newcomersIn,
  unreadAppsOf,
  untestedServicesOf,
} from './whole-build.js';

type Assessment = Pick<CaseResult, 'standing' | 'standingReason' | 'acceptance'>;

interface Held {
  entry: BaselineEntry;
  judged: Map<string, Set<string>>;
  isStock: boolean;
}

export interface GateOptions {
  /** The shipped entries. They have no say on a case that the project's own have judged. */
  stock?: BaselineEntry[];
  /** Whether every skip fails. */
  strict?: boolean;
  now?: Date;
}

/** Holds results against baselines. It gives each a standing, and never changes a verdict. */
export class Gate {
  readonly #entries: Held[];

  constructor(
    entries: BaselineEntry[],
    private readonly options: GateOptions = {},
  ) {
    this.#entries = [...entries, ...(options.stock ?? [])].map((entry, index) => ({
      entry,
      judged: judgedIn(entry),
      isStock: index >= entries.length,
    }));
  }

  assess(result: CaseResult): CaseResult {
    return { ...result, ...this.#assessmentOf(result) };
  }

  /** A result for each case that a baseline had judged, and that has left the suite. */
  missing(results: CaseResult[], suite: Suite): CaseResult[] {
    return this.#entries
      .flatMap(({ entry }) => missingCases(entry, results, suite))
      .map((result) => this.assess(result));
  }

  /** What is to be said of the run's build as a whole, beside the verdicts of the specs. */
  ofBuild(results: CaseResult[]): CaseResult[] {
    const build = results.find((one) => one.build?.output ?? one.build?.services)?.build;
    if (!build) return [];
    const recorded = this.#entriesFor(build).find(({ entry }) => entry.readers)?.entry.readers;
    return [
      ...[untestedServicesOf, unreadAppsOf, loosenedPermissionsOf]
        .flatMap((resultsOf) => resultsOf(build))
        .map((result) => this.assess(result)),
      ...(recorded ? newcomersIn(build, recorded, this.options.now ?? new Date()) : []),
    ];
  }

  /** The cases of a file that the baselines have as judged on a build. */
  judgedOf(build: Build, spec: string): Set<string> {
    return new Set(this.#entriesFor(build).flatMap(({ judged }) => [...(judged.get(spec) ?? [])]));
  }

  #assessmentOf(result: CaseResult): Assessment {
    const { spec, name, verdict, build } = result;
    const entries = build ? this.#entriesFor(build) : [];
    const judging = entries.filter(({ judged }) => judged.get(spec)?.has(name));
    const isOwn = judging.some(({ isStock }) => !isStock);
    const accepted = entries
      .filter(({ isStock }) => !(isStock && isOwn))
      .flatMap(({ entry }) => entry.accepted)
      .filter((acceptance) => acceptance.spec === spec && acceptance.case === name);
    if (STATUS[verdict] === 'failure') return this.#assessFinding(result, accepted);
    if (verdict === 'enforced' && accepted[0]) {
      return { standing: 'fixed', standingReason: `the baseline has "${accepted[0].finding}"` };
    }
    if (verdict !== 'skipped') return {};
    if (judging.length > 0) {
      return { standing: 'untested', standingReason: 'the baseline has this case as judged' };
    }
    return this.options.strict ? { standing: 'untested', standingReason: 'the run is strict' } : {};
  }

  #assessFinding(result: CaseResult, accepted: Acceptance[]): Assessment {
    const { finding } = findingOf(result);
    const same = accepted.filter((acceptance) => acceptance.finding === finding);
    const current = same.filter(
      (acceptance) => !hasExpired(acceptance, this.options.now ?? new Date()),
    );
    const valid = current.find((acceptance) => excessOver(acceptance, result).length === 0);
    if (valid) {
      const { reason, expires } = valid;
      const standingReason = `accepted${expires ? ` until ${expires}` : ''}: ${reason}`;
      const isStock = this.options.stock?.some((entry) => entry.accepted.includes(valid));
      const acceptance = { reason, expires, ...(isStock && { isStock }) };
      return { standing: 'known', standingReason, acceptance };
    }
    if (current[0]) {
      const excess = excessOver(current[0], result).map(describeAmount).join(', ');
      return {
        standing: 'new',
        standingReason: `it is worse than what the baseline accepts: ${excess}`,
      };
    }
    const standingReason = same[0]
      ? `its acceptance ended on ${same[0].expires}`
      : accepted[0] && `the baseline accepts another finding, "${accepted[0].finding}"`;
    return { standing: 'new', standingReason };
  }

  #entriesFor(build: Build): Held[] {
    return this.#entries.filter(({ entry }) => isFor(entry, build));
  }
}

function describeAmount(gain: Gain): string {
  return gain.amount && gain.kind !== 'rate'
    ? `${describeGain(gain)} (${gain.amount})`
    : describeGain(gain);
}
