import { z } from 'zod';
import type { DeviceSetting } from '../harness/plan.js';
import { shellLine } from './adb.js';
import type { Device } from './device.js';

/** On the device, so that any computer's next run finds it, and a wipe takes it with the settings. */
export const JOURNAL_FILE = '/data/local/tmp/dpc-journal.json';
const JOURNAL_FORMAT = 1;
/** What `get` prints for a key that is not set. */
const UNSET = 'null';

const journalSchema = z.object({
  format: z.literal(JOURNAL_FORMAT),
  settings: z.array(
    z.object({
      command: z.enum(['settings', 'device_config']),
      namespace: z.string(),
      key: z.string(),
      value: z.string(),
    }),
  ),
});

/** What a device's settings were before any test changed them. */
export class Journal {
  private constructor(
    private readonly device: Device,
    private originals: DeviceSetting[],
  ) {}

  /** Puts back whatever a run that was killed has left changed, and begins anew. */
  static async open(device: Device): Promise<Journal> {
    const text = await device.script(`if [ -e ${JOURNAL_FILE} ]; then cat ${JOURNAL_FILE}; fi`);
    const journal = new Journal(device, text ? parse(device, text) : []);
    await journal.close();
    return journal;
  }

  /** Call it before these settings may change. */
  async note(settings: readonly DeviceSetting[]): Promise<void> {
    const known = this.originals.map(nameOf);
    const added = settings.filter((setting) => !known.includes(nameOf(setting)));
    if (added.length === 0) return;
    const originals = [...this.originals, ...(await this.#read(added))];
    const text = JSON.stringify({ format: JOURNAL_FORMAT, settings: originals });
    const draft = `${JOURNAL_FILE}.new`;
    const written = await this.device.script(
      `${shellLine(['printf', '%s', text])} > ${draft} && sync && mv ${draft} ${JOURNAL_FILE} && cat ${JOURNAL_FILE}`,
    );
    if (written !== text)
      throw this.device.error('JOURNAL_FAILED', `cannot write ${JOURNAL_FILE}.`);
    this.originals = originals;
  }

  /** Reads each back afterwards, since a device may ignore a write in silence. */
  async restore(): Promise<void> {
    const changed = await this.#changed();
    if (changed.length === 0) return;
    for (const { command, namespace, key, value } of changed) {
      const words = value === UNSET ? ['delete', namespace, key] : ['put', namespace, key, value];
      // One that is refused must not keep the others from being put back.
      await this.device.shell(shellLine([command, ...words]));
    }
    const stuck = (await this.#changed()).map(
      (setting) => `${nameOf(setting)} to ${setting.value}`,
    );
    if (stuck.length === 0) return;
    const fix = `Set it by hand, or delete ${JOURNAL_FILE} to keep it as it is.`;
    throw this.device.error('RESTORE_FAILED', `cannot put back ${stuck.join(', ')}. ${fix}`);
  }

  /** Restores all, and only then removes the journal. */
  async close(): Promise<void> {
    if (this.originals.length === 0) return;
    await this.restore();
    await this.device.run(['rm', '-f', JOURNAL_FILE]);
    this.originals = [];
  }

  async #changed(): Promise<DeviceSetting[]> {
    const now = this.originals.length > 0 ? await this.#read(this.originals) : [];
    return this.originals.filter(({ value }, index) => now[index]?.value !== value);
  }

  async #read(settings: readonly DeviceSetting[]): Promise<DeviceSetting[]> {
    const commands = settings.map(({ command, namespace, key }) => [
      command,
      'get',
      namespace,
      key,
    ]);
    const values = (await this.device.run(...commands)).split('\n').slice(0, -1);
    if (values.length !== settings.length) {
      throw this.device.error('JOURNAL_FAILED', `cannot read ${settings.map(nameOf).join(', ')}.`);
    }
    return settings.map((setting, index) => ({ ...setting, value: values[index]! }));
  }
}

function nameOf({ command, namespace, key }: DeviceSetting): string {
  return `${command} ${namespace} ${key}`;
}

function parse(device: Device, text: string): DeviceSetting[] {
  try {
    return journalSchema.parse(JSON.parse(text)).settings;
  } catch {
    throw device.error(
      'JOURNAL_INVALID',
      `${JOURNAL_FILE} is damaged, or is of a newer vitest-dpc. Put back its settings by hand, and delete it.`,
    );
  }
}
