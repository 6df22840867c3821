import { DpcError, messageOf } from '../../common/errors.js';
import { unknownName } from '../../common/suggest.js';
import { projectPath } from '../../files/project-path.js';
import type { CaseResult } from '../../model/result/results.js';
import type { Judgement } from '../../model/result/verdict.js';
import { DigestKey } from '../log/digest-key.js';
import { Lookout, suppliesFor, type Supplies } from '../lookout.js';
import { summarise } from '../summarise.js';
import { readWatchFile, type Watch } from '../watch-file.js';
import { casesOf, type WatchCase } from './cases.js';
import { judgeView, needsControl, type Witness } from './judge-view.js';

interface LoadedWatch {
  watch: Watch;
  supplies: Supplies;
}

/** Takes the expectations of watch files to verdicts. It asks the server, and writes no log. */
export class WatchEngine {
  readonly #watches = new Map<string, Promise<LoadedWatch>>();
  readonly #key = new DigestKey();

  constructor(private readonly root: string) {}

  /** Whatever goes wrong becomes the case's result. */
  async run(path: string, name: string): Promise<CaseResult> {
    const start = performance.now();
    let heading: Omit<CaseResult, keyof Judgement> = {
      spec: projectPath(this.root, path),
      name,
      call: '',
      target: 'watch',
    };
    try {
      const loaded = await this.#load(path);
      const found = casesOf(loaded.watch).find((candidate) => candidate.name === name);
      if (!found) throw new DpcError('SPEC_CHANGED', 'The watch file changed during the run.');
      const { line, column } = found.position;
      const target = `watch:${loaded.watch.data.system}`;
      heading = { ...heading, call: found.call, target, position: { line, column } };
      const judgement = await this.#judge(loaded, found);
      return { ...heading, ...judgement, durationMs: Math.round(performance.now() - start) };
    } catch (error) {
      return { ...heading, verdict: 'error', reason: messageOf(error) };
    }
  }

  /** The next run reads the files anew, and has its own tokens and cap on paid reads. */
  finishRun(): void {
    this.#watches.clear();
  }

  #load(path: string): Promise<LoadedWatch> {
    const loaded =
      this.#watches.get(path) ??
      readWatchFile(path).then((watch) => ({ watch, supplies: suppliesFor(watch) }));
    this.#watches.set(path, loaded);
    return loaded;
  }

  async #judge({ watch, supplies }: LoadedWatch, expected: WatchCase): Promise<Judgement> {
    const { subject, observer, field, sees, control = subject } = expected;
    const otherField = typeof sees === 'object' && 'asManyAs' in sees ? sees.asManyAs : undefined;
    checkNames(watch, expected, otherField);
    const witness = async (who: string, what: string, name: string): Promise<Witness> => {
      const eyes = watch.observers.find((candidate) => candidate.name === who)!;
      const [sight] = await new Lookout(watch, eyes, supplies).look([subject], [what]);
      return { name, view: summarise(sight!.readings.get(what)!, this.#key).view };
    };
    const trial = await witness(observer, field, `${observer}'s view of ${field}`);
    if (otherField) return judgeView(sees, trial, await witness(observer, otherField, otherField));
    if (!needsControl(sees)) return judgeView(sees, trial);
    return judgeView(sees, trial, await witness(control, field, `the control, ${control}`));
  }
}

function checkNames(watch: Watch, expected: WatchCase, otherField?: string): void {
  const { subject, observer, field, sees, control = subject } = expected;
  const observers = watch.observers.map(({ name }) => name);
  const fault =
    unknownName('subject', subject, watch.subjects) ??
    unknownName('observer', observer, observers) ??
    unknownName('field', field, watch.adapter.fields) ??
    unknownName('field', otherField ?? field, watch.adapter.fields);
  if (fault) throw new DpcError('WATCH_INVALID', fault);
  if (!needsControl(sees) || (observers.includes(control) && control !== observer)) return;
  const fix = `Add an observer with ${subject}'s own token, and name it ${subject} or as "control".`;
  const cause = control === observer ? 'is the observer under test' : 'is not an observer';
  throw new DpcError('WATCH_INVALID', `The control "${control}" ${cause}. ${fix}`);
}
