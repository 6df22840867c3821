import { DpcError } from '../common/errors.js';
import { groupBy } from '../common/group-by.js';
import { BUILD_SPEC, type Build, type Readers } from '../model/result/build.js';
import type { CaseResult, Results } from '../model/result/results.js';
import { isJudged, STATUS } from '../model/result/verdict.js';
import {
  BASELINE_FORMAT,
  describeProduct,
  hasExpired,
  isFor,
  type Acceptance,
  type BaselineEntry,
} from './baseline-file.js';
import { EditableYaml } from './editable-yaml.js';
import { excessOver, findingOf } from './finding.js';
import { isOfLoosenedPermission, isOfLostApps, updatedReaders } from './whole-build.js';

const EMPTY = `# Accepted findings, and the cases that must stay judged. "dpc baseline" keeps your comments.
dpc-baseline: ${BASELINE_FORMAT}
builds: []
end: true
`;

/** How the shipped reasons for devices begin. It is no longer true of a finding that a run shows. */
const UNSEEN = "Read from AOSP's source, and not yet seen on a device. ";

export interface Decision {
  /** Why the new findings are accepted, or the cases dropped. */
  reason?: string;
  expires?: string;
  /** Decide only on the cases whose spec or name holds this text. */
  only?: string;
  /** Gives up the cases that were judged once, and are now skipped or gone. */
  drop?: boolean;
  now: Date;
}

export interface BaselineChange {
  change: 'accepted' | 'not accepted' | 'fixed' | 'no longer judged' | 'still expected';
  spec: string;
  name: string;
  target: string;
  /** Set for an accepted finding that the shipped baseline has too. */
  isStock?: true;
}

/** A baseline's text after a run's results. What the run did not judge stays as it was. */
export function recordBaseline(
  text: string | undefined,
  { cases, perRelease, readers }: Pick<Results, 'cases' | 'perRelease' | 'readers'>,
  decision: Decision,
): { text: string; changes: BaselineChange[] } {
  const yaml = new EditableYaml(text ?? EMPTY);
  // An error says nothing of the build.
  const telling = cases.filter(({ build, verdict }) => build && STATUS[verdict] !== 'error');
  // Where --only picks no finding, all that it and a reason can mean is to drop what it picks.
  const picksOnlySkips =
    decision.only !== undefined &&
    decision.reason !== undefined &&
    !telling.some((result) => isPicked(result, decision) && STATUS[result.verdict] === 'failure');
  const meant = { ...decision, drop: decision.drop || picksOnlySkips };
  const changes = [...groupBy(telling, ({ target }) => target).values()].flatMap((results) => {
    const entry = new Entry(yaml, results[0]!.build!, meant);
    if (results.some(({ verdict }) => isJudged(verdict))) entry.describeRun(perRelease);
    const ofCases = results.flatMap((result) => {
      const { spec, name, target } = result;
      const change = entry.record(result);
      const isStock = change === 'accepted' && result.acceptance?.isStock;
      return change ? [{ change, spec, name, target, ...(isStock && { isStock }) }] : [];
    });
    return [...ofCases, ...(readers ? entry.recordReaders(readers, results) : [])];
  });
  return { text: yaml.toString(), changes };
}

/** What the baseline has for one build. */
class Entry {
  readonly #path: (string | number)[];
  readonly #isNew: boolean;

  constructor(
    private readonly yaml: EditableYaml,
    private readonly build: Build,
    private readonly decision: Decision,
  ) {
    const entries = yaml.get<BaselineEntry[]>(['builds'])!;
    const index = entries.findIndex((entry) => isFor(entry, build));
    if (entries[index]?.overlaid && !build.overlays) {
      const fault = `The entry for ${describeProduct(build)} was recorded with an overlay`;
      const fix = 'Run with DPC_OVERLAY, or write another baseline with --file.';
      throw new DpcError('RESULTS_UNFIT', `${fault}, and that run had none. ${fix}`);
    }
    this.#isNew = index < 0;
    this.#path = ['builds', this.#isNew ? entries.length : index];
    const { product, apiLevel, kind } = build;
    if (this.#isNew) yaml.append(['builds'], { product, apiLevel, kind });
  }

  describeRun(perRelease?: true): void {
    const { permissionController, overlays } = this.build;
    if (permissionController) this.#set(['permissionController'], permissionController);
    if (overlays) this.#set(['overlaid'], true);
    if (this.#isNew || !perRelease) this.#set(['perRelease'], perRelease);
    if (this.#isNew) this.#set(['accepted'], []);
  }

  record(result: CaseResult): BaselineChange['change'] | undefined {
    const { spec, name, verdict } = result;
    const at = this.#indexIn('accepted', result);
    // Results about the whole build are there only while something is amiss, so none is ever missed.
    if (isOfLoosenedPermission(result)) return this.#accept(result, at, true);
    if (spec === BUILD_SPEC) return undefined;
    const names = this.yaml.get<string[]>([...this.#path, 'judged', spec]) ?? [];
    if (verdict === 'skipped') {
      return at >= 0 || names.includes(name) ? this.#lose(result, at, names) : undefined;
    }
    if (!names.includes(name)) {
      this.yaml.append([...this.#path, 'judged', spec], name);
      const dropped = this.#indexIn('dropped', result);
      if (dropped >= 0) this.#set(['dropped', dropped], undefined);
    }
    if (verdict !== 'enforced') return this.#accept(result, at, names.includes(name));
    if (at < 0) return undefined;
    this.#set(['accepted', at], undefined);
    return 'fixed';
  }

  recordReaders(readers: Readers, results: CaseResult[]): BaselineChange[] {
    const changes: BaselineChange[] = [];
    const decide = (
      name: string,
      yes: BaselineChange['change'],
      no: BaselineChange['change'],
      isMeant = true,
    ): boolean => {
      const named = { spec: BUILD_SPEC, name, target: this.build.target };
      const isDecided = isMeant && isPicked(named, this.decision);
      changes.push({ change: isDecided ? yes : no, ...named });
      return isDecided;
    };
    const { expires, now, drop = false } = this.decision;
    const lost = results.find(isOfLostApps);
    if (lost && !decide(lost.name, 'no longer judged', 'still expected', drop)) return changes;
    const recorded = this.yaml.get<BaselineEntry['readers']>([...this.#path, 'readers']);
    const updated = updatedReaders(readers, recorded, now, (name) =>
      decide(name, 'accepted', 'not accepted')
        ? { reason: this.#reason(`"${name}" is new. Say why that is accepted`), expires }
        : undefined,
    );
    if (!recorded) this.#set(['readers'], {});
    for (const seed of Object.keys({ ...recorded, ...updated }))
      this.#set(['readers', seed], updated[seed]);
    return changes;
  }

  #accept(
    result: CaseResult,
    at: number,
    wasJudged: boolean,
  ): BaselineChange['change'] | undefined {
    const { spec, name } = result;
    const { now } = this.decision;
    const { finding, gains } = findingOf(result);
    const earlier = at < 0 ? undefined : this.yaml.get<Acceptance>([...this.#path, 'accepted', at]);
    if (
      earlier?.finding === finding &&
      !hasExpired(earlier, now) &&
      excessOver(earlier, result).length === 0
    ) {
      if (!earlier.gains) this.#set(['accepted', at, 'gains'], gains);
      return undefined;
    }
    const terms = this.#termsFor(result, wasJudged);
    if (!terms) return 'not accepted';
    const accepted = { finding, gains, reason: terms.reason, expires: terms.expires };
    if (!earlier) this.yaml.append([...this.#path, 'accepted'], { spec, case: name, ...accepted });
    else
      for (const [key, value] of Object.entries(accepted)) this.#set(['accepted', at, key], value);
    return 'accepted';
  }

  /** Undefined where the finding is not to be accepted. */
  #termsFor(
    result: CaseResult,
    wasJudged: boolean,
  ): Pick<Acceptance, 'reason' | 'expires'> | undefined {
    const { spec, name, verdict, acceptance } = result;
    const { reason, expires, now } = this.decision;
    const known = acceptance && !hasExpired(acceptance, now) ? acceptance : undefined;
    // A finding that another baseline of the project accepted keeps its reason.
    if (known && !known.isStock) return known;
    const asOnStock = known && `As on stock Android: ${known.reason.replace(UNSEEN, '')}`;
    const picked = isPicked(result, this.decision);
    // Once the case is recorded as judged, the shipped baseline no longer speaks for it.
    if (asOnStock && !wasJudged && !(picked && reason)) return { ...known, reason: asOnStock };
    if (!picked) return undefined;
    const why = this.#reason(`${spec}: "${name}" is ${verdict}. Say why that is accepted`);
    return { reason: asOnStock ? `${why} (${asOnStock})` : why, expires };
  }

  #lose(result: CaseResult, at: number, names: string[]): BaselineChange['change'] {
    const { spec, name } = result;
    if (!this.decision.drop || !isPicked(result, this.decision)) return 'still expected';
    const reason = this.#reason(`${spec}: "${name}" is no longer judged. Say why it is dropped`);
    if (at >= 0) this.#set(['accepted', at], undefined);
    if (names.includes(name)) {
      this.#set(
        names.length > 1 ? ['judged', spec, names.indexOf(name)] : ['judged', spec],
        undefined,
      );
    }
    this.yaml.append([...this.#path, 'dropped'], { spec, case: name, reason });
    return 'no longer judged';
  }

  #reason(request: string): string {
    if (this.decision.reason) return this.decision.reason;
    throw new DpcError('REASON_MISSING', `${request}, with --reason.`);
  }

  #indexIn(list: 'accepted' | 'dropped', { spec, name }: CaseResult): number {
    const items = this.yaml.get<BaselineEntry['dropped']>([...this.#path, list]) ?? [];
    return items.findIndex((item) => item.spec === spec && item.case === name);
  }

  #set(keys: (string | number)[], value: unknown): void {
    this.yaml.set([...this.#path, ...keys], value);
  }
}

export function isPicked(
  { spec, name }: Pick<CaseResult, 'spec' | 'name'>,
  { only }: Pick<Decision, 'only'>,
): boolean {
  return only === undefined || `${spec} ${name}`.includes(only);
}
