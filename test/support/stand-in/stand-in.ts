import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { execa } from 'execa';
import { serveFileSync } from './file-sync.js';
import { listenAsDevice } from './transport.js';

const DEVICE_TEMP = '/data/local/tmp';
const PROGRAMS = [
  'am',
  'cmd',
  'device_config',
  'dumpsys',
  'getprop',
  'input',
  'logcat',
  'pm',
  'screencap',
  'settings',
  'wm',
];
const PACKET = { stdin: 0, stdout: 1, stderr: 2, exit: 3, closeStdin: 4 };
/** The settings that a prepared device has before any is put. */
const PREPARED = { 'global/wifi_on': '1', 'global/bluetooth_on': '1', 'secure/location_mode': '3' };
/** A white square. */
export const BLANK_PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAAAAACPAi4CAAAAKUlEQVR42u3MQREAAAwCIPuX1hD77SAA6VEEAoFAIBAIBAKBQCAQfA8Gpwvw4qrwDDIAAAAASUVORK5CYII=',
  'base64',
);

export interface Reply {
  out?: string | Buffer;
  err?: string;
  status?: number;
  /** The stream stays open after the output. */
  hangs?: boolean;
}
type Handler = (words: string[]) => Reply | undefined | Promise<Reply | undefined>;

/**
 * A stand-in for a device, which the real adb talks to. The computer's own `sh` splits each line
 * and runs those that work on files, so quoting and locking are real. Android's commands are not.
 */
export class StandIn {
  address = '';
  /** Each service that adb has opened: one for each adb call. */
  readonly calls: string[] = [];
  /** Each of Android's commands that it has run, as its words. */
  readonly commands: string[][] = [];
  readonly settings = new Map<string, string>();
  readonly apks: Buffer[] = [];
  /** Its /data/local/tmp. */
  readonly temp = mkdtempSync(join(tmpdir(), 'dpc-stand-in-'));
  /** A folder with its partitions, and the files in them that only root may read. */
  root = '';
  forRoot = /build\.prop$/;
  features = ['android.hardware.wifi', 'android.hardware.telephony'];
  keyguard = { showing: false, secure: false };
  /** The package that verifies installs. */
  verifier?: string;
  controllerVersion = 290_000_000;
  log = '';
  screen = BLANK_PICTURE;
  /** Answers `am instrument`, given its `-e` pairs. */
  instrument: (args: Record<string, string>) => Reply | Promise<Reply> = () => ({});
  unplug = () => {};
  readonly #faults: { pattern: RegExp; handler: Handler; times: number }[] = [];
  readonly #shells = new Set<() => void>();

  constructor(readonly properties: Record<string, string>) {}

  static async start({
    apiLevel = 29,
    fingerprint = `stand-in/${apiLevel}`,
    serial = 'ZX1G22STANDIN',
  } = {}) {
    const device = new StandIn({
      'ro.build.fingerprint': fingerprint,
      'ro.build.version.sdk': String(apiLevel),
      'gsm.sim.state': 'LOADED',
      'ro.product.locale': 'en-US',
      'ro.product.name': 'stand_in',
      'ro.serialno': serial,
      'sys.boot_completed': '1',
    });
    const { address, unplug } = await listenAsDevice((...opened) => void device.#serve(...opened));
    return Object.assign(device, { address, unplug });
  }

  /** Answers the commands that match in place of the device, unless the handler gives nothing. */
  inject(pattern: RegExp, reply: Reply | Handler, times = Infinity) {
    this.#faults.push({
      pattern,
      handler: typeof reply === 'function' ? reply : () => reply,
      times,
    });
  }

  /** Ends the shells that work on files, the lock's among them, and leaves other streams open. */
  endShells() {
    for (const end of this.#shells) end();
  }

  pathOf(onDevice: string) {
    const path = onDevice.replace(DEVICE_TEMP, this.temp);
    mkdirSync(join(path, '..'), { recursive: true });
    return path;
  }

  stop() {
    this.unplug();
    this.endShells();
    rmSync(this.temp, { recursive: true, force: true });
  }

  async #serve(service: string, stream: Duplex) {
    this.calls.push(service);
    if (service === 'sync:') {
      return serveFileSync(stream, (path, isRead) => {
        if (isRead && this.forRoot.test(path)) throw new Error('open failed: Permission denied');
        return join(this.root, path);
      });
    }
    const line = service.slice(service.indexOf(':') + 1);
    const isFramed = service.startsWith('shell,v2');
    const send = (id, bytes) => {
      if (isFramed) stream.write(framed(id, Buffer.from(bytes)));
      else if (id !== PACKET.exit) stream.write(bytes);
    };
    if (line.startsWith('for f in /system/')) {
      const { stdout } = await execa('sh', ['-c', line.replaceAll(' /', ' ./')], {
        cwd: this.root,
      });
      send(PACKET.stdout, stdout.replace(/^\./gm, ''));
      send(PACKET.exit, [0]);
      return void stream.end();
    }
    const status = line.includes(DEVICE_TEMP)
      ? await this.#runOnFiles(line, stream, send)
      : await this.#runCommands(line, stream, send);
    if (status === undefined) return;
    send(PACKET.exit, [status]);
    stream.end();
  }

  async #runOnFiles(line, stream, send) {
    const shell = spawn('sh', ['-c', `sync() { :; }; ${line.replaceAll(DEVICE_TEMP, this.temp)}`]);
    const end = () => void shell.stdin.destroy();
    this.#shells.add(end);
    // adb never sends these shells any input but its end.
    stream.on('data', (packet) => packet[0] === PACKET.closeStdin && end()).on('close', end);
    shell.stdout.on('data', (bytes) => send(PACKET.stdout, bytes));
    shell.stderr.on('data', (bytes) => send(PACKET.stderr, bytes));
    const [status] = await once(shell, 'close');
    this.#shells.delete(end);
    return status;
  }

  async #runCommands(line, stream, send) {
    for (const words of await commandsIn(line)) {
      this.commands.push(words);
      const apk = words[0] === 'cmd' ? await receive(stream, Number(words.at(-1))) : undefined;
      const fault = this.#faults.find(
        ({ pattern, times }) => times > 0 && pattern.test(words.join(' ')),
      );
      if (fault) fault.times--;
      const { out, err, status, hangs } =
        (await fault?.handler(words)) ?? (await this.#run(words, apk));
      if (out) send(PACKET.stdout, out);
      if (err) send(PACKET.stderr, err);
      if (hangs) return undefined;
      if (status) return status;
    }
    return 0;
  }

  #run([program, ...args]: string[], apk?: Buffer): Reply | Promise<Reply> {
    const [verb, namespace, key, value] = args;
    const name = `${namespace}/${key}`;
    const lines = (items) => ({ out: items.map((item) => `${item}\n`).join('') });
    if (program === 'getprop' && verb) return lines([this.properties[verb] ?? '']);
    if (program === 'getprop') {
      return lines(Object.entries(this.properties).map(([one, text]) => `[${one}]: [${text}]`));
    }
    if (program === 'logcat') return { out: this.log };
    if (program === 'screencap') return { out: this.screen };
    switch (`${program.replace('device_config', 'settings')} ${verb}`) {
      case 'dumpsys window':
        return lines([
          '    KeyguardServiceDelegate',
          `      secure=${this.keyguard.secure}`,
          '      KeyguardStateMonitor',
          `        mIsShowing=${this.keyguard.showing}`,
        ]);
      case 'wm dismiss-keyguard':
        // With a PIN it only asks for that.
        this.keyguard.showing &&= this.keyguard.secure;
        return {};
      case 'dumpsys package':
        return lines(['Verifiers:', `  Required: ${this.verifier ?? null} (uid=10100)`]);
      case 'cmd package':
        if (this.verifier && this.settings.get('global/verifier_verify_adb_installs') !== '0')
          return { hangs: true };
        this.apks.push(apk!);
        return lines(['Success']);
      case 'pm path':
        return lines(['package:/system/framework/framework-res.apk']);
      case 'pm list':
        if (namespace === 'packages') {
          return lines([
            'package:com.google.android.overlay.modules.permissioncontroller versionCode:1',
            `package:com.android.permissioncontroller versionCode:${this.controllerVersion}`,
          ]);
        }
        return lines(this.features.map((feature) => `feature:${feature}`));
      case 'pm uninstall':
        return lines(['Success']);
      case 'input keyevent':
      case 'am force-stop':
        return {};
      case 'am instrument':
        return this.instrument(
          Object.fromEntries(
            args.flatMap((word, at) => (word === '-e' ? [args.slice(at + 1, at + 3)] : [])),
          ),
        );
      case 'settings get':
        return lines([this.settings.get(name) ?? PREPARED[name] ?? 'null']);
      case 'settings put':
        this.settings.set(name, value);
        return {};
      case 'settings delete':
        this.settings.delete(name);
        return {};
      default:
        return { err: `${program}: unknown command ${verb}\n`, status: 255 };
    }
  }
}

/** Has `sh` run the line, with Android's programs as functions that print their words. */
async function commandsIn(line) {
  const functions = PROGRAMS.map(
    (name) => `${name}() { printf '%s\\0' ${name} "$@"; printf '\\1'; }`,
  );
  const { stdout } = await execa('sh', ['-c', [...functions, line].join('\n')]);
  return stdout
    .split('\x01')
    .slice(0, -1)
    .map((command) => command.split('\0').slice(0, -1));
}

async function receive(stream, size) {
  const pieces = [];
  for (let left = size; left > 0;) {
    const piece = stream.read();
    if (piece) pieces.push(piece);
    else await once(stream, 'readable');
    left -= piece?.length ?? 0;
  }
  return Buffer.concat(pieces);
}

function framed(id, bytes) {
  const header = Buffer.from([id, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 1);
  return Buffer.concat([header, bytes]);
}
