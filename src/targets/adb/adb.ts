import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { DpcError } from '../../common/errors.js';
import { sdkFolder } from '../../toolchain/android-sdk.js';

/** For a command that a healthy device answers at once. */
export const SHORT_LIMIT_MS = 30_000;
/** How long the pipes may stay open after adb has gone. A server that it started inherits them. */
const PIPE_GRACE_MS = 1000;

export interface AdbCall {
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Leaves adb's input open until this process ends, however it ends. */
  holdsInput?: boolean;
  onOutput?: (bytes: Uint8Array) => void;
}

export interface AdbResult {
  /** Missing if adb was stopped. Zero does not prove that the command worked. */
  exitCode?: number;
  timedOut: boolean;
  bytes: Buffer;
  stdout: string;
  stderr: string;
}

export interface ListedDevice {
  serial: string;
  /** `device` when it is ready. */
  state: string;
}

/** The user's adb program, and one server. Without an address, adb's own variables choose it. */
export class Adb {
  constructor(
    /** As `host:port`. */
    readonly server?: string,
    private readonly program = findAdb(),
  ) {}

  /** Ends within its time limit, and rejects only if there is no adb. */
  async run(args: string[], call: AdbCall = {}): Promise<AdbResult> {
    const child = execa(
      this.program,
      [...(this.server ? ['-L', `tcp:${this.server}`] : []), ...args],
      {
        stdin: call.holdsInput ? 'pipe' : 'ignore',
        encoding: 'buffer',
        stripFinalNewline: false,
        timeout: call.timeoutMs ?? SHORT_LIMIT_MS,
        cancelSignal: call.signal,
        killSignal: 'SIGKILL',
        reject: false,
      },
    );
    if (call.onOutput) child.stdout?.on('data', call.onOutput);
    child.once('exit', () => {
      const close = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy());
      // After one more poll, so that a busy event loop loses nothing that is in the pipes.
      setTimeout(() => setImmediate(close), PIPE_GRACE_MS).unref();
    });
    const { code, exitCode, timedOut, stdout, stderr } = await child;
    if (code === 'ENOENT' || code === 'EACCES') {
      throw new DpcError(
        'ADB_MISSING',
        `Cannot run ${this.program}. Install Android's platform-tools, and put adb on the PATH or set ANDROID_HOME.`,
      );
    }
    const bytes = Buffer.from(stdout ?? []);
    const errors = Buffer.from(stderr ?? []).toString();
    return { exitCode, timedOut, bytes, stdout: bytes.toString(), stderr: errors };
  }

  async devices(timeoutMs?: number): Promise<ListedDevice[]> {
    const { exitCode, timedOut, stdout, stderr } = await this.run(['devices'], { timeoutMs });
    if (exitCode !== 0) {
      const server = `The adb server${this.server ? ` at ${this.server}` : ''}`;
      const cause = timedOut ? 'does not answer' : `cannot list its devices: ${stderr.trim()}`;
      throw new DpcError(
        'ADB_SERVER',
        `${server} ${cause}. Check that it runs and can be reached.`,
      );
    }
    // Without -l a tab ends the serial, which may hold spaces, as the state may.
    return [...stdout.matchAll(/^(.+)\t(.+)$/gm)].map(([, serial = '', state = '']) => {
      return { serial, state };
    });
  }
}

/** `adb shell` joins its arguments with spaces, and the device's shell splits them again. */
export function shellLine(words: readonly string[]): string {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}

/** The SDK's adb comes first, since a client of another version would restart the SDK's server. */
function findAdb(): string {
  const name = process.platform === 'win32' ? 'adb.exe' : 'adb';
  const sdk = sdkFolder();
  const inSdk = sdk && join(sdk, 'platform-tools', name);
  return inSdk && existsSync(inSdk) ? inSdk : name;
}
