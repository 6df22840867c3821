import { type ChildProcess, spawn } from 'node:child_process';
import { constants } from 'node:fs';
import { copyFile, cp, mkdtemp, open, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { DpcError, messageOf } from '../../common/errors.js';
import type { DigestedFile } from '../../model/result/build.js';
import { sha256OfFile } from '../../toolchain/cache.js';
import { showProgress } from '../../toolchain/progress.js';
import { logTail } from './android-log.js';
import { keepInUse } from './eviction.js';
import type { HostBuild } from './host-build.js';
import { type Launch, minimalEnvironment, prepareLaunch } from './launch.js';
import { sowingOf } from './planting.js';
import { type Ready, type Request, type Result, readySchema, resultSchema } from './protocol.js';
import { type OwnReviews, withOwnReviews } from './reviewed.js';

/** The runtime has shorter limits of its own. These catch a JVM that cannot even report. */
const BOOT_LIMIT_MS = 240_000;
const SET_UP_LIMIT_MS = 90_000;
const EXIT_LIMIT_MS = 5000;
const LOG = 'android.log';

/** One booted JVM, with its private folder. */
export class Jvm {
  overlaysLoadedAtBoot: number[] = [];
  interfaces: Ready['interfaces'] = {};
  readonly #lines: AsyncIterator<string, undefined>;
  readonly #exited: Promise<string>;
  #ready: Promise<boolean> | undefined;
  #logStart = 0;

  private constructor(
    private readonly child: ChildProcess,
    private readonly work: string,
    private readonly reviews?: OwnReviews,
  ) {
    this.#lines = createInterface({ input: child.stdout! })[Symbol.asyncIterator]();
    this.#exited = new Promise((resolve) => {
      child.once('error', (error) => resolve(`could not start: ${error.message}`));
      child.once('exit', (code, signal) => resolve(`exited with ${signal ?? `status ${code}`}`));
    });
    // A write to a JVM that has died shows as the end of its output.
    child.stdin!.on('error', () => {});
  }

  static async start(host: HostBuild, sowing = sowingOf()): Promise<Jvm> {
    const { framework } = host.build;
    if (framework) await requireUnchanged(framework, framework.path);
    const launch = await prepareLaunch(host);
    const work = await mkdtemp(join(tmpdir(), 'dpc-host-'));
    let jvm: Jvm | undefined;
    try {
      jvm = new Jvm(await spawnIn(work, launch, host.build.overlays ?? []), work, host.reviews);
      void jvm.#exited.then(keepInUse(launch.folders));
      jvm.child.stdin!.write(`${JSON.stringify(sowing)}\n`);
      const { faults, loadedOverlays, interfaces } = await jvm.#readReady(BOOT_LIMIT_MS);
      if (faults.length > 0) throw new Error(faults.join('; ') + (await jvm.logTail()));
      jvm.overlaysLoadedAtBoot = loadedOverlays;
      jvm.interfaces = interfaces;
      jvm.#ready = Promise.resolve(true);
      return jvm;
    } catch (error) {
      await (jvm ? jvm.stop() : removeFolder(work));
      const message = `API ${host.build.apiLevel} did not boot on the host: ${messageOf(error)}`;
      throw new DpcError('HOST_BOOT_FAILED', message);
    }
  }

  get pid(): number {
    return this.child.pid!;
  }

  /** Waits for the last trial to be cleared away. False if this JVM cannot run another. */
  async isReady(): Promise<boolean> {
    this.#ready ??= this.#readReady(SET_UP_LIMIT_MS).then(
      ({ faults }) => {
        if (faults.length > 0) showProgress(`restarting Android: ${faults.join('; ')}`);
        return faults.length === 0;
      },
      () => false,
    );
    return (await this.#ready) && this.child.exitCode === null && this.child.signalCode === null;
  }

  async run(request: Request): Promise<Result> {
    this.#ready = undefined;
    this.#logStart = (await stat(join(this.work, LOG))).size;
    this.child.stdin!.write(`${JSON.stringify(request)}\n`);
    try {
      return resultSchema.parse(await this.#read(request.timeoutMs + SET_UP_LIMIT_MS));
    } catch (error) {
      this.#ready = Promise.resolve(false);
      throw error;
    }
  }

  /** Puts one of the sweep's questions. A JVM that has had one runs no more trials. */
  ask(question: object, limitMs: number): Promise<unknown> {
    this.child.stdin!.write(`${JSON.stringify(question)}\n`);
    return this.#read(limitMs);
  }

  /** What Android has complained of since the boot or the trial began, to end a message with. */
  async logTail(wanted: 'fatal' | 'any' = 'any'): Promise<string> {
    const log = await readFile(join(this.work, LOG)).catch(() => Buffer.alloc(0));
    return logTail(log.subarray(this.#logStart).toString(), wanted);
  }

  async stop(): Promise<void> {
    this.child.stdin!.end();
    const timer = setTimeout(() => this.child.kill('SIGKILL'), EXIT_LIMIT_MS);
    await this.#exited;
    clearTimeout(timer);
    await removeFolder(this.work);
  }

  async #readReady(limitMs: number): Promise<Ready> {
    return readySchema.parse(await this.#read(limitMs));
  }

  async #read(limitMs: number): Promise<unknown> {
    let isLate = false;
    const timer = setTimeout(() => (isLate = this.child.kill('SIGKILL')), limitMs);
    const { value } = await this.#lines.next();
    clearTimeout(timer);
    if (value !== undefined) return JSON.parse(value, this.reviews && withOwnReviews(this.reviews));
    // The JVM takes its log with it.
    const tail = await this.logTail();
    await this.stop();
    const ending = isLate ? `gave no answer in ${limitMs} ms` : await this.#exited;
    throw new Error(`the JVM ${ending}${tail}`);
  }
}

async function spawnIn(
  work: string,
  launch: Launch,
  overlays: DigestedFile[],
): Promise<ChildProcess> {
  const root = join(work, 'root');
  await cp(join(launch.image, 'root'), root, { recursive: true, mode: constants.COPYFILE_FICLONE });
  const copies = await Promise.all(
    overlays.map((overlay, index) => copyOverlay(overlay, join(work, `overlay-${index}.jar`))),
  );
  const log = await open(join(work, LOG), 'a');
  try {
    return spawn(launch.java, launch.args(work, copies), {
      cwd: root,
      env: minimalEnvironment(),
      stdio: ['pipe', 'pipe', log.fd],
    });
  } finally {
    void log.close();
  }
}

/** Classes load lazily, so a jar that is rebuilt during the run must not be the one in use. */
async function copyOverlay(overlay: DigestedFile, copy: string): Promise<string> {
  await copyFile(overlay.path, copy);
  await requireUnchanged(overlay, copy);
  return copy;
}

async function requireUnchanged({ path, digest }: DigestedFile, inUse: string): Promise<void> {
  if (`sha256:${await sha256OfFile(inUse)}` === digest) return;
  throw new DpcError('JAR_CHANGED', `${path} changed during the run. Run again.`);
}

function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
