import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '../../common/errors.js';
import type { Device } from './device.js';
import type { Mask } from './mask.js';
import type { ScreenReader } from './ocr.js';

const LOG_LINES = 1000;
/** Crashes, the runner and the rig. Other tags, such as Wi-Fi's and telephony's, tell of the lab. */
const LOG_FILTER = [
  ...['AndroidRuntime', 'DEBUG', 'Watchdog', 'PackageManager'].map((tag) => `${tag}:W`),
  ...['ActivityManager', 'ActivityTaskManager', 'TestRunner', 'dpc'].map((tag) => `${tag}:I`),
  '*:S',
];

/** The files of one case, under the reports' folder. Nothing is written unmasked. */
export class Attachments {
  readonly list: { name: string; path: string }[] = [];

  constructor(
    private readonly reports: string,
    private readonly folder: string,
    private readonly mask: Mask,
    private readonly reader: ScreenReader,
  ) {}

  /** The log and the screen, as far as the device still gives them. */
  async addDiagnostics(device: Device): Promise<void> {
    const log = await device
      .run(['logcat', '-d', '-b', 'main,system,crash', '-v', 'threadtime', ...LOG_FILTER])
      .catch((error: unknown) => `There is no log. ${messageOf(error)}`);
    await this.#add('logcat.txt', this.mask.text(log.split('\n').slice(-LOG_LINES).join('\n')));
    try {
      await this.addPicture('screenshot', await device.picture(['screencap', '-p']));
    } catch (error) {
      await this.#add('screenshot.txt', `There is no screenshot. ${messageOf(error)}\n`);
    }
  }

  /** Gives the picture's text. A picture cannot be masked, so one that needs it is left out. */
  async addPicture(name: string, picture: Buffer): Promise<string> {
    const text = (await this.reader.read(picture)).join('\n');
    const masked = this.mask.text(text);
    if (masked === text) await this.#add(`${name}.png`, picture);
    else
      await this.#add(`${name}.txt`, `The picture shows an identifier. It reads:\n\n${masked}\n`);
    return text;
  }

  async #add(name: string, content: string | Buffer): Promise<void> {
    const path = `${this.folder}/${name}`;
    await mkdir(dirname(join(this.reports, path)), { recursive: true });
    await writeFile(join(this.reports, path), content);
    this.list.push({ name, path });
  }
}
