import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../../common/errors.js';
import { History, type HistoryState } from '../diff/history.js';
import { fileNameOf } from '../file-name.js';
import { appendLine, readLines, type Offset } from './lines.js';
import type { LogRecord } from './record.js';

/** The history up to an offset, which spares a pass the log before it. It can be deleted. */
interface Checkpoint {
  format: typeof CHECKPOINT_FORMAT;
  offset: Offset;
  /** Of the bytes before the offset, to notice a log that was edited or replaced. */
  seal: string;
  state: HistoryState;
}

const CHECKPOINT_FORMAT = 1;
/** What an atomic write adds to a file's name meanwhile. */
const DRAFT_SUFFIX_BYTES = 11;
const SEALED_BYTES = 4096;
/** A holder renews its lock every few seconds, so an older one was left by a crash. */
const STALE_LOCK_MS = 30_000;
const LOCK_POLL_MS = 100;

/** One subject's file in a log's folder, which must be locked. */
export class SubjectLog {
  history = new History();
  readonly #file: string;
  readonly #checkpointFile: string;
  #offset: Offset = { bytes: 0, lines: 0 };

  private constructor(
    folder: string,
    readonly subject: string,
  ) {
    const name = encodeURIComponent(subject).replaceAll('*', '%2A');
    this.#file = join(folder, fileNameOf(name, '.jsonl'));
    this.#checkpointFile = join(
      folder,
      '.checkpoints',
      fileNameOf(name, '.json', DRAFT_SUFFIX_BYTES),
    );
  }

  /** Adds a message to `faults` for each damaged line that it meets. */
  static async open(folder: string, subject: string, faults: string[]): Promise<SubjectLog> {
    const log = new SubjectLog(folder, subject);
    if (!existsSync(log.#file)) return log;
    await log.#restore().catch(() => {
      // A checkpoint that is missing or unreadable is made anew from the log.
    });
    const visitor = {
      record: (record: LogRecord) => void log.history.apply(record),
      damage: (message: string) => void faults.push(message),
    };
    log.#offset.lines = await readLines(log.#file, visitor, log.#offset);
    return log;
  }

  /** The caller applies the record to the history. */
  async append(record: LogRecord): Promise<void> {
    const { bytes, lines } = await appendLine(this.#file, record).catch(cannotWrite);
    this.#offset = { bytes, lines: this.#offset.lines + lines };
  }

  async saveCheckpoint(): Promise<void> {
    const offset = this.#offset;
    if (offset.bytes === 0) return;
    const seal = await this.#sealOf(offset);
    const state = this.history.save();
    const checkpoint: Checkpoint = { format: CHECKPOINT_FORMAT, offset, seal, state };
    await mkdir(dirname(this.#checkpointFile), { recursive: true });
    const options = { mode: 0o600, fsync: false };
    await writeFileAtomic(this.#checkpointFile, JSON.stringify(checkpoint), options);
  }

  async #restore(): Promise<void> {
    const text = await readFile(this.#checkpointFile, 'utf8');
    const { format, offset, seal, state } = JSON.parse(text) as Checkpoint;
    if (format !== CHECKPOINT_FORMAT || seal !== (await this.#sealOf(offset))) return;
    this.history = new History(state);
    this.#offset = offset;
  }

  async #sealOf({ bytes }: Offset): Promise<string> {
    const range = { start: Math.max(0, bytes - SEALED_BYTES), end: bytes - 1 };
    const tail = await buffer(createReadStream(this.#file, range));
    return createHash('sha256').update(tail).digest('base64url');
  }
}

/** Waits for any other pass to end, so that looks stand in the order of their times. */
export async function lockLog(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true }).catch(cannotWrite);
  const options = {
    lockfilePath: join(folder, '.lock'),
    stale: STALE_LOCK_MS,
    update: STALE_LOCK_MS / 6,
    // Each line is one write, so a lock that is lost while the machine sleeps loses none.
    onCompromised: () => {},
  };
  for (;;) {
    try {
      const release = await lock(folder, options);
      return () => release().catch(() => {});
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') cannotWrite(error);
      await setTimeout(LOCK_POLL_MS);
    }
  }
}

export function cannotWrite(error: unknown): never {
  throw new DpcError('LOG_UNWRITABLE', `Cannot write the log: ${messageOf(error)}`);
}
