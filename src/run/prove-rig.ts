import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { messageOf } from '../common/errors.js';
import { SPEC_FORMAT, SPEC_SUFFIX } from '../model/spec/spec.js';
import type { Device } from '../targets/adb/device.js';
import { ScreenReader } from '../targets/adb/ocr.js';
import { Engine } from './engine.js';
import type { Settings } from './settings.js';

export interface Check {
  name: string;
  ok: boolean;
  /** What was found and, if that is not enough, the fix. */
  detail: string;
}

/** It needs no permission. The app's facts come with its result, and any difference is an error. */
const HARMLESS = { call: 'android.os.Process#myUid()', expect: { allowed: true } };
const ALLOW_GRANTS = 'On some makes, turn on "USB debugging (Security settings)".';

const PROOFS = [
  {
    written: { name: 'install', ...HARMLESS },
    fix: 'Allow installs over USB in the developer options, and remove the screen lock.',
  },
  {
    written: { name: 'grant', ...HARMLESS, app: { granted: ['READ_CONTACTS'] } },
    fix: ALLOW_GRANTS,
  },
  {
    written: { name: 'revoke', ...HARMLESS, app: { requested: ['READ_CONTACTS'] } },
    fix: `Remove any device policy that grants permissions. ${ALLOW_GRANTS}`,
  },
  {
    written: { name: 'background', ...HARMLESS, app: { state: 'background' } },
    fix: 'Use an image with a launcher, and let apps start in the background.',
  },
  {
    written: {
      name: 'known refusal',
      call: 'android.content.ClipboardManager#getPrimaryClip()',
      app: { state: 'background' },
      expect: { withheld: true },
      control: { state: 'foreground' },
    },
    fix: 'Remove the screen lock. If the app got the clip, the rig works and the build leaks.',
  },
];

/** Runs cases whose verdicts are known on one device, the way that any spec runs. */
export async function* proveRig(device: Device, settings: Settings): AsyncGenerator<Check> {
  const root = await mkdtemp(join(tmpdir(), 'dpc-doctor-'));
  const file = join(root, `doctor${SPEC_SUFFIX}`);
  const target = `adb:${device.name}`;
  const engine = new Engine({ ...settings, root, target, model: undefined, frozen: false });
  try {
    const cases = PROOFS.map(({ written }) => written);
    await writeFile(file, stringify({ dpc: SPEC_FORMAT, title: 'The rig', release: 10, cases }));
    engine.select([file]);
    for (const { written, fix } of PROOFS) {
      const ready = await engine.prepare(file, written.name);
      const [result] = await ready.run().finally(() => ready.release());
      const { verdict, reason, probe } = result!;
      const name = `${device.name}: ${written.name}`;
      if (verdict === 'enforced') yield { name, ok: true, detail: 'works' };
      // A case that never began has a fault that names its own fix.
      else yield { name, ok: false, detail: probe ? `${verdict}: ${reason}\n${fix}` : reason };
      if (verdict !== 'enforced' && written.name === 'install') return;
    }
    yield await proveScreenshot(device);
  } finally {
    await engine.close();
    await rm(root, { recursive: true, force: true });
  }
}

async function proveScreenshot(device: Device): Promise<Check> {
  const name = `${device.name}: screenshot`;
  const reader = new ScreenReader();
  try {
    const lines = await reader.read(await device.picture(['screencap', '-p']));
    return { name, ok: true, detail: `OCR read ${lines.length} lines` };
  } catch (error) {
    const fix = 'Remove the screen lock, and any device policy against screenshots.';
    return { name, ok: false, detail: `${messageOf(error)}\n${fix}` };
  } finally {
    await reader.close();
  }
}
