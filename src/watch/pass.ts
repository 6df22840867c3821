import type { Sight } from './adapters/adapter.js';
import { DiffBuilder, type Diff } from './diff/diff.js';
import { loadDigestKey, type DigestKey } from './log/digest-key.js';
import { localTime, LOG_FORMAT, type Look } from './log/record.js';
import { lockLog, SubjectLog } from './log/subject-log.js';
import { keepUntold } from './log/untold.js';
import { Lookout, suppliesFor } from './lookout.js';
import { summarise } from './summarise.js';
import { compareFields } from './view.js';
import type { Watch } from './watch-file.js';

/** Subjects between two checks of a token, and so the most that a lapse or a crash can cost. */
const GROUP_SIZE = 25;

/** Looks at every subject through every observer, logs it, and gives what changed. */
export async function runPass(watch: Watch): Promise<Diff> {
  const key = await loadDigestKey();
  const unlock = await lockLog(watch.logFolder);
  try {
    return await new Pass(watch, key).run();
  } finally {
    await unlock();
  }
}

class Pass {
  readonly #at = localTime(new Date());
  readonly #diff = new DiffBuilder();

  constructor(
    private readonly watch: Watch,
    private readonly key: DigestKey,
  ) {}

  async run(): Promise<Diff> {
    const { subjects, observers, logFolder, faults } = this.watch;
    const supplies = suppliesFor(this.watch);
    const lookouts = observers
      .filter(({ fields }) => fields.length > 0)
      .map((observer) => new Lookout(this.watch, observer, supplies));
    this.#diff.faults.push(...faults);
    for (let start = 0; start < subjects.length; start += GROUP_SIZE) {
      const group = subjects.slice(start, start + GROUP_SIZE);
      const logs = await Promise.all(
        group.map((subject) => SubjectLog.open(logFolder, subject, this.#diff.faults)),
      );
      await this.#lookAtGroup(lookouts, new Map(logs.map((log) => [log.subject, log])));
    }
    return this.#diff.finish();
  }

  async #lookAtGroup(lookouts: Lookout[], logs: Map<string, SubjectLog>): Promise<void> {
    for (const lookout of lookouts) {
      const { name, fields } = lookout.observer;
      const sights = await lookout.look([...logs.keys()], fields, (subject, sight) =>
        this.#doubts(logs.get(subject)!, name, sight),
      );
      for (const [index, log] of [...logs.values()].entries()) {
        await this.#record(log, name, sights[index]!);
      }
    }
    for (const log of logs.values()) this.#diff.checkFound(log.subject, log.history);
  }

  /** A server's hiccup can look like hiding, but data that arrived was visible. */
  #doubts({ history }: SubjectLog, observer: string, { readings }: Sight): string[] {
    return [...readings].flatMap(([field, reading]) => {
      const last = history.lastKnown(observer, field);
      const change = last && compareFields(last.view, summarise(reading, this.key).view);
      return change?.isMajor && change.shift !== 'more-exposed' ? [field] : [];
    });
  }

  #warn(message: string): void {
    if (!this.#diff.faults.includes(message)) this.#diff.faults.push(message);
  }

  async #record(log: SubjectLog, observer: string, { isFound, readings }: Sight): Promise<void> {
    const { subject, history } = log;
    const summaries = [...readings].map(([field, reading]) => {
      const last = history.lastKnown(observer, field);
      if (last?.view.digest && last.key !== this.key.id) this.#diff.noteNewKey();
      if (reading.kind === 'list' && reading.warning) this.#warn(`${field}: ${reading.warning}`);
      return { field, ...summarise(reading, this.key, last) };
    });
    const look: Look = {
      watchLog: LOG_FORMAT,
      at: this.#at,
      system: this.watch.data.system,
      subject,
      observer,
      key: this.key.id,
      isFound,
      views: Object.fromEntries(summaries.map(({ field, view }) => [field, view])),
    };
    // Once the look is in the log, no later pass finds these changes again.
    await keepUntold(this.watch, this.#diff.addLook(look, history));
    await log.append(look);
    for (const { field, marks } of summaries) if (marks) history.mark(observer, field, marks);
    await log.saveCheckpoint();
  }
}
