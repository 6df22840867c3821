import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Bundle } from '../harness/bundle.js';
import {
  CLEAN_UP_TEST,
  DEVICE_FOLDER,
  DRIVER_PACKAGE,
  instrumentationArguments,
  TEST_PACKAGE,
  type RunArguments,
} from '../harness/protocol.js';
import { shellLine } from './adb.js';
import { complaintOf, type Device } from './device.js';
import { InstrumentParser } from './instrument/parser.js';
import type { InstrumentedTest } from './instrument/recorder.js';
import { Journal } from './journal.js';
import { lockDevice, type DeviceLock } from './lock.js';
import { requireReady } from './readiness.js';

/** What a test has sent beside its status, and the nonce that its reports must have. */
export type Sent = Pick<InstrumentedTest, 'messages'> & { nonce: string };

/** Sole use of one device for a run: it is locked, clean, and has the run's driver. */
export class Session {
  /** Why no further case is to run on it, though it still answers. */
  unfit?: Error;

  private constructor(
    readonly device: Device,
    readonly journal: Journal,
    private readonly bundle: Bundle,
    private readonly lock: DeviceLock,
  ) {}

  static async open(device: Device, bundle: Bundle): Promise<Session> {
    await device.waitUntilReady();
    // The build may have taken minutes.
    await requireReady(device);
    const lock = await lockDevice(device);
    try {
      // The driver of a run that was killed may be at work still.
      await stopDriver(device);
      const session = new Session(device, await Journal.open(device), bundle, lock);
      for (const { file, packageName } of [bundle.plan.driver.app, bundle.plan.driver.test]) {
        await device.install(join(bundle.folder, file), packageName);
      }
      await session.#removeLeftovers();
      return session;
    } catch (error) {
      await lock.release();
      throw error;
    }
  }

  get isLost(): boolean {
    return this.lock.signal.aborted;
  }

  /**
   * Runs one test. Rejects unless the run is whole and reports that test, once, and no other.
   * `salvage` hears what the test has sent, however the run ended.
   */
  async instrument(
    id: string,
    lab: Omit<RunArguments, 'nonce'>,
    timeoutMs: number,
    salvage?: (sent: Sent) => void,
  ): Promise<InstrumentedTest> {
    const nonce = randomBytes(12).toString('hex');
    const args = instrumentationArguments({ ...lab, nonce });
    const pairs = Object.entries({ class: id, ...args }).flatMap((pair) => ['-e', ...pair]);
    const line = shellLine([
      'am',
      'instrument',
      '-r',
      '-w',
      ...pairs,
      this.bundle.plan.instrumentation,
    ]);
    const parser = new InstrumentParser();
    const onOutput = (bytes: Uint8Array): void => void parser.write(bytes);
    const result = await this.device.shell(line, { timeoutMs, signal: this.lock.signal, onOutput });
    const { tests, faults } = parser.end();
    salvage?.({ messages: tests[0]?.messages ?? [], nonce });
    if (result.timedOut) {
      throw this.device.error('TEST_HUNG', `the test did not end within ${timeoutMs / 1000} s.`);
    }
    if (faults.length > 0) {
      if (this.isLost) throw this.device.error('DEVICE_LOST', 'it was lost during the test.');
      const crash = tests[0]?.stack?.split('\n', 1) ?? [];
      const complaint = result.stderr.trim() || result.exitCode ? [complaintOf(result)] : [];
      throw this.device.error('TEST_BROKE', [...faults, ...crash, ...complaint].join(' '));
    }
    const reported = tests.map((test) => `${test.class}#${test.name}`).join(', ');
    if (reported === id) return tests[0]!;
    throw this.device.error('TEST_MISSING', `it ran ${reported || 'no test'} in place of ${id}.`);
  }

  /** After a test that may not have undone its changes. Gives the device up if that fails. */
  async recover(): Promise<void> {
    if (this.isLost) return;
    try {
      await this.device.waitUntilReady();
      await stopDriver(this.device);
      await this.journal.restore();
      await this.#removeLeftovers();
      await requireReady(this.device).catch((error: Error) => (this.unfit ??= error));
    } catch {
      // Opening it again does all this anew, and says what fails.
      await this.lock.release();
    }
  }

  /** Leaves the device as it was found. */
  async close(): Promise<void> {
    if (this.isLost) throw this.device.error('DEVICE_LOST', 'it was lost, or did not recover.');
    try {
      await this.journal.close();
      await this.device.run(['rm', '-rf', DEVICE_FOLDER]);
      const packages = [this.bundle.plan.otherApp.packageName, TEST_PACKAGE, DRIVER_PACKAGE];
      // It fails for an app that no test needed, and the rest go on.
      await this.device.script(
        packages.map((name) => shellLine(['pm', 'uninstall', name])).join('; '),
      );
    } finally {
      await this.lock.release();
    }
  }

  async #removeLeftovers(): Promise<void> {
    const { status, stack } = await this.instrument(CLEAN_UP_TEST, {}, 2 * this.device.patienceMs);
    if (status === 'passed') return;
    throw this.device.error(
      'CLEAN_UP_FAILED',
      `the driver cannot clean up: ${explainStack(stack)}`,
    );
  }
}

/** The first line of a test's failure, with the fix if the cause is a known one. */
export function explainStack(stack = 'it gave no reason'): string {
  const fix = /UiAutomationService.*already registered/.test(stack)
    ? ' Another tool holds the UiAutomation connection: stop Appium, Maestro or uiautomator.'
    : '';
  return stack.split('\n', 1)[0] + fix;
}

async function stopDriver(device: Device): Promise<void> {
  await device.run(['am', 'force-stop', DRIVER_PACKAGE]);
}
