import { setTimeout } from 'node:timers/promises';
import { DpcError, messageOf } from '../../common/errors.js';
import { groupBy } from '../../common/group-by.js';
import { identityOf, type Build } from '../../model/result/build.js';
import { showProgress } from '../../toolchain/progress.js';
import { Adb } from './adb.js';
import { Device } from './device.js';
import type { Mask } from './mask.js';

const PATIENCE_MS = 60_000;
const POLL_MS = 500;
/** States that a device passes through on its way up. */
const PASSING = ['offline', 'authorizing', 'connecting'];
const IDENTIFYING = /serial|imei|meid|iccid|imsi|mac_?addr|bd_?addr|hostname/i;
const LIST_CONTROLLERS = ['pm', 'list', 'packages', '--show-versioncode', 'permissioncontroller'];
/** AOSP's or Google's. Resource overlays have the word in their names too. */
const CONTROLLER = /^package:(com\.(?:google\.)?android\.permissioncontroller) versionCode:(\d+)/m;

export interface Lab {
  /** The serials or names of the devices to use. None: every device that is ready. */
  serials?: readonly string[];
  /** Each as `host:port`. None: the server that adb itself would use. */
  servers?: readonly string[];
  /** How long a device may take to answer, or to become ready. */
  patienceMs?: number;
}

/** The devices that run one build, and share its work. */
export interface DeviceGroup {
  build: Build;
  devices: Device[];
  /** One build can run on models with different hardware. */
  features: ReadonlyMap<Device, ReadonlySet<string>>;
}

interface Listed {
  device: Device;
  state: string;
}

/** Rejects a device that is up, and is not ready all the same. */
type Admission = (device: Device, features?: ReadonlySet<string>) => Promise<void>;

/** Finds the devices, and changes nothing on them. One that was named has to be ready. */
export async function discover(lab: Lab, mask: Mask, admit?: Admission): Promise<DeviceGroup[]> {
  const listed = await listWhenSettled(lab, mask);
  const isOptional = !lab.serials?.length;
  const failures: string[] = [];
  const described = await Promise.all(
    listed.map(async (one) => {
      try {
        const group = await describe(one, mask);
        await admit?.(one.device, group.features.get(one.device));
        return group;
      } catch (error) {
        return void failures.push(messageOf(error));
      }
    }),
  );
  const ready = described.filter((one) => one !== undefined);
  if (ready.length === 0 || (failures.length > 0 && !isOptional)) {
    const cause = failures.join('\n') || 'adb lists no device. Connect one, or start an emulator.';
    throw new DpcError('NO_DEVICE', cause);
  }
  for (const failure of failures) showProgress(`leaving out ${failure}`);
  return [...groupBy(ready, ({ build }) => identityOf(build)).values()].map((group) => {
    const devices = group.flatMap((one) => one.devices);
    const features = new Map(group.flatMap((one) => [...one.features]));
    const [{ build }] = group as [DeviceGroup];
    const target = `adb:${devices.map(({ name }) => name).join(',')}`;
    return { build: { ...build, target }, features, devices };
  });
}

async function listWhenSettled(lab: Lab, mask: Mask): Promise<Listed[]> {
  const { serials = [], servers = [], patienceMs = PATIENCE_MS } = lab;
  const adbs = servers.length > 0 ? servers.map((server) => new Adb(server)) : [new Adb()];
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const lists = adbs.map(async (adb) =>
      (await adb.devices()).map(({ serial, state }, _, all) => {
        return { device: new Device(adb, serial, mask, patienceMs, all.length === 1), state };
      }),
    );
    const wanted = choose((await Promise.all(lists)).flat(), serials);
    const canBegin = serials.length === 0 && wanted.some(({ state }) => state === 'device');
    const isSettled = canBegin || !wanted.some(({ state }) => PASSING.includes(state));
    if (isSettled || performance.now() > deadline) return wanted;
    await setTimeout(POLL_MS);
  }
}

function choose(listed: Listed[], serials: readonly string[]): Listed[] {
  const all = listed.toSorted((a, b) => (a.device.name < b.device.name ? -1 : 1));
  if (serials.length === 0) return all;
  const chosen = serials.map((serial, index) => {
    const found = all.filter(({ device }) => device.isCalled(serial));
    if (found.length === 1) return found[0]!;
    const names = (found.length > 0 ? found : all).map(({ device }) => device.name).join(', ');
    // The message goes into reports, so it does not repeat the serial.
    const fault = `${found.length > 0 ? 'More than one' : 'No'} device has serial number ${index + 1} of DPC_TARGET.`;
    throw new DpcError('NO_DEVICE', `${fault} adb lists: ${names || 'none'}.`);
  });
  return [...new Set(chosen)];
}

async function describe({ device, state }: Listed, mask: Mask): Promise<DeviceGroup> {
  if (state !== 'device')
    throw device.error('NO_DEVICE', `its state is "${state}". ${fixFor(state)}`);
  await device.waitUntilReady();
  const output = await device.run(['getprop'], ['pm', 'list', 'features'], LIST_CONTROLLERS);
  const properties = new Map(
    [...output.matchAll(/^\[(.+?)\]: \[(.*)\]$/gm)].map(([, name = '', value]) => [name, value]),
  );
  for (const [name, value = ''] of properties) {
    // Vendors also keep switches and counts under such names.
    if (/serialno|\.psn$/.test(name) || (IDENTIFYING.test(name) && /^(?=.*\d).{8}/.test(value)))
      mask.remember(value);
  }
  const fingerprint = properties.get('ro.build.fingerprint');
  const apiLevel = Number(properties.get('ro.build.version.sdk'));
  if (!fingerprint || !apiLevel) throw device.error('NO_DEVICE', 'getprop names no build.');
  const product = properties.get('ro.product.name') ?? '';
  const permissionController = CONTROLLER.exec(output)?.slice(1).join(' ');
  return {
    build: { target: '', kind: 'device', apiLevel, fingerprint, product, permissionController },
    features: new Map([[device, new Set(output.match(/(?<=^feature:)[^=\n]+/gm))]]),
    devices: [device],
  };
}

function fixFor(state: string): string {
  if (state === 'unauthorized') return 'Accept the prompt for USB debugging on its screen.';
  if (state.startsWith('no permissions')) return 'Add a udev rule for it, and plug it in again.';
  return 'Boot it into Android, and connect it again.';
}
