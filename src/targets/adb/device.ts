import { setTimeout } from 'node:timers/promises';
import { DpcError, messageOf } from '../../common/errors.js';
import { shellLine, type Adb, type AdbCall, type AdbResult } from './adb.js';
import type { Mask } from './mask.js';

const POLL_MS = 500;
/** An install checks and compiles the APK, which is slow on an emulator. */
const INSTALL_PATIENCE = 2;
const PULL_PATIENCE = 5;
const LONGEST_COMPLAINT = 500;
/** A shell does not say which command of a line failed, so an error names several. */
const MOST_NAMED = 3;
const PNG_END = 'IEND';
/** Serials that name a place, not a piece of hardware. */
const ADDRESS = /^(emulator-\d+|\S+:\d+)$/;

const INSTALL_FIXES: Record<string, string> = {
  INSUFFICIENT_STORAGE: 'Free some storage.',
  USER_RESTRICTED: 'Allow installs over USB in the developer options.',
  VERIFICATION_FAILURE: 'Turn off "Verify apps over USB" in the developer options.',
  OLDER_SDK: 'Use a device with a newer Android.',
};

/** One device behind an adb server. Its errors begin with its name, and never hold its serial. */
export class Device {
  /** Its serial if that is an address, and else an alias, since the serial is an identifier. */
  readonly name: string;

  constructor(
    private readonly adb: Adb,
    readonly serial: string,
    private readonly mask: Mask,
    /** How long it may take to answer, or to become ready. */
    readonly patienceMs: number,
    /** Whether its server lists no other device. */
    private readonly isAlone = true,
  ) {
    const alias = ADDRESS.test(serial) ? serial : `device-${mask.tagOf(serial)}`;
    // Every server has its own emulator-5554.
    this.name = adb.server && serial.startsWith('emulator-') ? `${adb.server}/${alias}` : alias;
    if (alias !== serial) mask.remember(serial);
  }

  isCalled(serialOrName: string): boolean {
    return serialOrName === this.serial || serialOrName === this.name;
  }

  /** What a person types to run a command on it. A hardware serial is left for them to fill in. */
  typed(command: string): string {
    const server = this.adb.server ? ` -L tcp:${this.adb.server}` : '';
    const serial = this.isAlone ? '' : ` -s ${ADDRESS.test(this.serial) ? this.serial : 'SERIAL'}`;
    return `"adb${server}${serial} shell ${command}"`;
  }

  /** Runs each command in turn, and gives their output. Rejects unless all succeed. */
  run(...commands: string[][]): Promise<string> {
    const lines = commands.map(shellLine);
    return this.script(lines.join(' && '), lines);
  }

  /** The same for a line of shell, whose words the caller has quoted. */
  async script(line: string, parts = [line]): Promise<string> {
    const { stdout } = this.#require(await this.shell(line), ...parts);
    // adb on Windows writes CRLF.
    return stdout.replaceAll('\r\n', '\n');
  }

  /** Leaves it to the caller to judge how the line ended. */
  shell(line: string, call: AdbCall = {}): Promise<AdbResult> {
    return this.#adb(['shell', '-T', ...(call.holdsInput ? [] : ['-n']), line], call);
  }

  /** Runs a command that prints a PNG. */
  async picture(command: string[]): Promise<Buffer> {
    const line = shellLine(command);
    const { bytes } = this.#require(await this.#adb(['exec-out', line]), line);
    // exec-out has no exit status, and mixes complaints into the output.
    if (bytes.toString('latin1', 1, 4) === 'PNG' && bytes.includes(PNG_END, -8)) return bytes;
    throw this.error('SCREENSHOT_FAILED', `"${command.join(' ')}" gave no whole picture.`);
  }

  /** False if the device does not let adb read the file. */
  async pull(path: string, file: string): Promise<boolean> {
    const timeoutMs = this.patienceMs * PULL_PATIENCE;
    const result = await this.#adb(['pull', path, file], { timeoutMs });
    if (result.exitCode !== 0 && /Permission denied/.test(result.stdout + result.stderr))
      return false;
    this.#require(result, `pull ${path}`);
    return true;
  }

  /** Grants nothing. It replaces an app of the same name, whoever signed that. */
  async install(file: string, packageName: string): Promise<void> {
    const attempt = async (): Promise<string | undefined> => {
      const timeoutMs = this.patienceMs * INSTALL_PATIENCE;
      const result = await this.#adb(['install', '-r', '-t', file], { timeoutMs });
      if (result.timedOut) return 'no answer in time. Look for a dialog on its screen.';
      return /^Success/m.test(result.stdout) ? undefined : complaintOf(result);
    };
    let failure = await attempt();
    if (failure && /UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE/.test(failure)) {
      await this.run(['pm', 'uninstall', packageName]);
      failure = await attempt();
    }
    if (!failure) return;
    const fix = INSTALL_FIXES[/INSTALL_FAILED_(\w+)/.exec(failure)?.[1] ?? ''] ?? '';
    throw this.error('INSTALL_FAILED', `cannot install ${packageName}: ${failure} ${fix}`.trim());
  }

  /** adb reaches a device well before its services are up, as it boots or after a crash. */
  async waitUntilReady(): Promise<void> {
    const deadline = performance.now() + this.patienceMs;
    for (;;) {
      try {
        const answer = await this.run(['getprop', 'sys.boot_completed'], ['pm', 'path', 'android']);
        if (answer.startsWith('1\npackage:')) return;
        throw this.error('DEVICE_NOT_READY', 'it has not finished booting.');
      } catch (error) {
        if (performance.now() < deadline) await setTimeout(POLL_MS);
        else throw new DpcError('DEVICE_NOT_READY', `${messageOf(error)} Check it, or restart it.`);
      }
    }
  }

  error(code: string, message: string): DpcError {
    return new DpcError(code, `${this.name}: ${this.mask.text(message)}`);
  }

  #adb(args: string[], call: AdbCall = {}): Promise<AdbResult> {
    return this.adb.run(['-s', this.serial, ...args], { timeoutMs: this.patienceMs, ...call });
  }

  #require(result: AdbResult, ...lines: string[]): AdbResult {
    if (result.exitCode === 0) return result;
    const names = lines
      .slice(0, MOST_NAMED)
      .map((line) => `"${line.replaceAll("'", '').slice(0, 60)}"`);
    if (lines.length > MOST_NAMED) names.push('a later command');
    throw this.error('DEVICE_FAILED', `${names.join(' or ')} failed: ${complaintOf(result)}.`);
  }
}

export function complaintOf({ timedOut, exitCode, stdout, stderr }: AdbResult): string {
  if (timedOut) return 'no answer in time';
  // A Java stack's frames would push its message out.
  const text = (stderr.trim() || stdout.trim()).replace(/\r?\n\tat .*/g, '');
  // Cut at a space, since the tail of an identifier would not be masked.
  return (
    (text.length > LONGEST_COMPLAINT
      ? text.slice(-LONGEST_COMPLAINT).replace(/^\S*/, '…')
      : text) || `exit status ${exitCode}`
  );
}
