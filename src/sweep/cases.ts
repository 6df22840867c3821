import { messageOf } from '../common/errors.js';
import { projectPath } from '../files/project-path.js';
import type { Gate } from '../gate/gate.js';
import type { CaseResult } from '../model/result/results.js';
import type { SweepPart } from '../model/result/sweep-part.js';
import type { Judgement } from '../model/result/verdict.js';
import { SWEEP_CASE } from '../model/spec/spec.js';
import type { Settings } from '../run/settings.js';
import { publicNameOf, serialsOf } from '../run/target-name.js';
import type { ServiceCoverage } from './coverage.js';
import { placeOf, titleOf, type Finding } from './findings.js';
import { sweep, type Sweep } from './sweep.js';
import { readSweepFile } from './sweep-file.js';

const INHERITED = 'the stock jar has it too';
const ANSWERED = ' is answered';
const SWITCHED_OFF = 'the switch is off in this build';

/** Sweeps as a file says, for a run of Vitest's. Whatever goes wrong becomes the one result. */
export async function runSweepFile(
  path: string,
  settings: Settings,
  gate: Gate,
): Promise<CaseResult[]> {
  const spec = projectPath(settings.root, path);
  const heading = { spec, name: SWEEP_CASE, call: '', target: publicNameOf(settings.target) };
  // A project's files serve both targets, so this is no error, and no skip that a strict run fails.
  if (serialsOf(settings.target)) {
    const reason = 'the sweep runs on the host only';
    return [{ ...heading, verdict: 'skipped', skip: 'needs-fixture', reason }];
  }
  try {
    const { data } = await readSweepFile(path);
    return new SweepCases(await sweep(settings, data), spec, gate, settings.strict).all();
  } catch (error) {
    return [{ ...heading, verdict: 'error', reason: messageOf(error) }];
  }
}

/** A sweep as the gate sees it: a case for each service, each method of the build's own, and each observer's finding. */
export class SweepCases {
  readonly #judged: Set<string>;

  constructor(
    private readonly sweep: Sweep,
    private readonly spec: string,
    private readonly gate: Gate,
    private readonly isStrict: boolean,
  ) {
    this.#judged = gate.judgedOf(sweep.build, spec);
  }

  all(): CaseResult[] {
    const { services, findings, switches } = this.sweep;
    const present = [
      ...services.flatMap((service) => [this.#ofService(service), ...this.#ofOwnMethods(service)]),
      ...[...findings, ...switches].flatMap((finding) => this.of(finding)),
    ];
    const gone = [...this.#judged].filter(
      (name) => !present.some((one) => one.name === name || hasReplaced(one, name)),
    );
    return [...present, ...gone.map((name) => this.#assessed(name, '', this.#whyGone(name)))];
  }

  /** A baseline stores the reason, so that holds nothing that varies. */
  of(finding: Finding): CaseResult[] {
    return finding.observers.map((observer) => {
      const name = `${titleOf(finding)}, as an app ${observer}`;
      const reason = `${titleOf(finding)}; run dpc sweep --service ${finding.service} to see the call`;
      const { service, method } = finding;
      const leak = { service, method, observer };
      const result = this.#assessed(name, method, { verdict: 'violated', reason }, { leak });
      const excuse = finding.property
        ? SWITCHED_OFF
        : finding.standing === 'inherited' && INHERITED;
      const unexcused = { ...result, standing: 'new', acceptance: undefined } as const;
      const recorded = result.acceptance?.reason;
      // `dpc baseline` records an excuse as it does an acceptance, and nobody has decided on it.
      if (recorded && recorded !== INHERITED && recorded !== SWITCHED_OFF) return result;
      if (!excuse) return recorded ? { ...unexcused, standingReason: undefined } : result;
      if (this.isStrict)
        return { ...unexcused, standingReason: `${excuse}, and the run is strict` };
      if (!recorded && this.#judged.has(name) && excuse === INHERITED) {
        return { ...unexcused, standingReason: 'the baseline has seen it fixed' };
      }
      return {
        ...result,
        standing: 'known',
        standingReason: excuse,
        acceptance: { reason: excuse },
      };
    });
  }

  #ofService({ name, methods, answered, untested }: ServiceCoverage): CaseResult {
    const reason = `real code answered ${answered} of its ${methods} methods; each finding is a case of its own`;
    const judgement: Judgement =
      answered > 0
        ? { verdict: 'enforced', reason }
        : { verdict: 'skipped', skip: 'needs-device', reason };
    const tested = {
      service: name,
      observers: this.sweep.observers.map((observer) => observer.name),
      untested: untested.map(({ method }) => method),
    };
    return this.#assessed(`${name} is swept`, name, judgement, { tested });
  }

  /** Nobody else has tested these, so one that the sweep cannot test is a skip of its own. */
  #ofOwnMethods({ name, own, untested }: ServiceCoverage): CaseResult[] {
    return own.map((method) => {
      const reason = untested.find((one) => one.method === method)?.reason;
      const judgement: Judgement = reason
        ? { verdict: 'skipped', skip: 'undecidable', reason }
        : { verdict: 'enforced', reason: 'real code answered; each finding is a case of its own' };
      return this.#assessed(placeOf(name, method) + ANSWERED, method, judgement);
    });
  }

  /** A finding is fixed only if its observer has asked again, and real code has answered. */
  #whyGone(name: string): Judgement {
    const { services, observers, booted, build } = this.sweep;
    const [serviceName = ''] = name.split(' ');
    // One of those that did not start may be the one that has this name.
    const hasAll = !build.services?.some(({ untested }) => untested);
    if (hasAll && !booted.includes(serviceName) && !name.endsWith(' is swept')) {
      return { verdict: 'enforced', reason: 'the build no longer has the service' };
    }
    const service = services.find((one) => one.name === serviceName);
    const isTested =
      (name.endsWith(ANSWERED) ||
        observers.some((observer) => name.endsWith(`, as an app ${observer.name}`))) &&
      service?.untested.every(
        ({ method }) => method !== '*' && !name.startsWith(`${placeOf(serviceName, method)} `),
      );
    return isTested
      ? { verdict: 'enforced', reason: 'the sweep no longer finds this' }
      : { verdict: 'skipped', skip: 'removed', reason: 'the sweep has not tested this' };
  }

  #assessed(name: string, call: string, judgement: Judgement, sweep: SweepPart = {}): CaseResult {
    const { build } = this.sweep;
    const heading = { spec: this.spec, title: 'The sweep', target: build.target, build };
    return this.gate.assess({ ...heading, name, call, ...judgement, sweep });
  }
}

/** A finding that has given way to a new one, of the same method and observer, is not fixed. */
function hasReplaced({ sweep, standing }: CaseResult, name: string): boolean {
  if (!sweep?.leak || standing !== 'new') return false;
  const { service, method, observer } = sweep.leak;
  return (
    name.startsWith(`${placeOf(service, method)} `) && name.endsWith(`, as an app ${observer}`)
  );
}
