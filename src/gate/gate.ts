import type { Build } from '../model/build.js';
import type { CaseResult } from '../model/results.js';
import { STATUS } from '../model/verdict.js';
import {
  hasExpired,
  isFor,
  judgedIn,
  type Acceptance,
  type BaselineEntry,
} from './baseline-file.js';
import { findingOf } from './sight.js';

type Assessment = Pick<CaseResult, 'standing' | 'standingReason' | 'acceptance'>;

export interface GateOptions {
  /** Whether every skip fails. */
  strict?: boolean;
  now?: Date;
}

/** Holds results against baselines. It gives each a standing, and never changes a verdict. */
export class Gate {
  readonly #entries: { entry: BaselineEntry; judged: Map<string, Set<string>> }[];

  constructor(
    entries: BaselineEntry[],
    private readonly options: GateOptions = {},
  ) {
    this.#entries = entries.map((entry) => ({ entry, judged: judgedIn(entry) }));
  }

  assess(result: CaseResult): CaseResult {
    return { ...result, ...this.#assessmentOf(result) };
  }

  /**
   * A result for each case that a baseline had judged on one of the run's builds, and that has left
   * the suite. `casesOf` gives a spec's cases, or undefined if the run says nothing of that spec.
   */
  missing(
    results: CaseResult[],
    casesOf: (spec: string) => ReadonlySet<string> | undefined,
  ): CaseResult[] {
    const builds = new Map(results.flatMap(({ build }) => (build ? [[build.target, build]] : [])));
    return [...builds.values()].flatMap((build) =>
      this.#entriesFor(build)
        .flatMap(({ judged }) => [...judged])
        .flatMap(([spec, names]) => {
          const present = casesOf(spec);
          const gone = present ? [...names].filter((name) => !present.has(name)) : [];
          return gone.map((name) => this.assess(missingCase(spec, name, build)));
        }),
    );
  }

  #assessmentOf(result: CaseResult): Assessment {
    const { spec, name, verdict, build } = result;
    const entries = build ? this.#entriesFor(build) : [];
    const accepted = entries
      .flatMap(({ entry }) => entry.accepted)
      .filter((acceptance) => acceptance.spec === spec && acceptance.case === name);
    if (STATUS[verdict] === 'failure') return this.#assessFinding(findingOf(result), accepted);
    if (verdict === 'enforced' && accepted[0]) {
      return { standing: 'fixed', standingReason: `the baseline has "${accepted[0].finding}"` };
    }
    if (verdict !== 'skipped') return {};
    if (entries.some(({ judged }) => judged.get(spec)?.has(name))) {
      return { standing: 'untested', standingReason: 'the baseline has this case as judged' };
    }
    return this.options.strict ? { standing: 'untested', standingReason: 'the run is strict' } : {};
  }

  #assessFinding(finding: string, accepted: Acceptance[]): Assessment {
    const same = accepted.filter((acceptance) => acceptance.finding === finding);
    const valid = same.find(
      (acceptance) => !hasExpired(acceptance, this.options.now ?? new Date()),
    );
    if (valid) {
      const { reason, expires } = valid;
      const standingReason = `accepted${expires ? ` until ${expires}` : ''}: ${reason}`;
      return { standing: 'known', standingReason, acceptance: { reason, expires } };
    }
    const standingReason = same[0]
      ? `its acceptance ended on ${same[0].expires}`
      : accepted[0] && `the baseline accepts another finding, "${accepted[0].finding}"`;
    return { standing: 'new', standingReason };
  }

  #entriesFor(build: Build): { entry: BaselineEntry; judged: Map<string, Set<string>> }[] {
    return this.#entries.filter(({ entry }) => isFor(entry, build));
  }
}

function missingCase(spec: string, name: string, build: Build): CaseResult {
  const reason = 'the case is missing from the suite';
  return { spec, name, call: '', verdict: 'skipped', reason, target: build.target, build };
}
