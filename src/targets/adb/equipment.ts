import { skipped, type NotObserved } from '../../model/result/outcome.js';
import { showProgress } from '../../toolchain/progress.js';
import type { Abilities } from '../abilities.js';
import { DRIVER_ABILITIES } from '../harness/abilities.js';
import { deviceNeedsOf, isState, STATES, type State } from '../harness/needs.js';
import type { Device } from './device.js';
import type { DeviceGroup } from './discover.js';

/** What each device of a build has: its system features, its states, and the fixtures that the lab declares. */
export class Equipment implements Abilities {
  readonly sights = DRIVER_ABILITIES.sights;
  readonly seeds = DRIVER_ABILITIES.seeds;
  readonly lackedKeyOf = DRIVER_ABILITIES.lackedKeyOf;
  readonly lackedVerbs = DRIVER_ABILITIES.lackedVerbs;
  readonly needsOf = deviceNeedsOf;

  constructor(
    private readonly group: DeviceGroup,
    /** Each as `sim` for every device, or as `sim@SERIAL` for one. */
    private readonly declared: readonly string[],
    private readonly states: ReadonlyMap<Device, readonly State[]>,
  ) {}

  fixturesOf(device: Device): string[] {
    const own = this.declared
      .map(parseFixture)
      .filter(({ owner }) => !owner || device.isCalled(owner));
    return [...new Set(own.map(({ name }) => name))];
  }

  /** The devices that have all of these. No declaration stands in for a state. */
  devicesWith(needs: readonly string[]): Device[] {
    return this.group.devices.filter((device) => {
      const own = [...(this.group.features.get(device) ?? []), ...this.fixturesOf(device)];
      return needs.every((need) =>
        isState(need) ? this.states.get(device)?.includes(need) : own.includes(need),
      );
    });
  }

  cannot(what: string): NotObserved {
    return DRIVER_ABILITIES.cannot(what);
  }

  lacks(needs: readonly string[]): NotObserved | undefined {
    if (this.devicesWith(needs).length > 0) return undefined;
    const reasons = needs.filter((need) => this.devicesWith([need]).length === 0).map(describeLack);
    return skipped(
      'needs-fixture',
      reasons.join('; ') || `no one device has all of ${needs.join(', ')}`,
    );
  }
}

/** It may be a typing error, or a device of the lab that this run does not use. */
export function warnOfStrayFixtures(declared: readonly string[], groups: DeviceGroup[]): void {
  const devices = groups.flatMap((group) => group.devices);
  for (const { name, owner } of declared.map(parseFixture)) {
    if (!owner || devices.some((device) => device.isCalled(owner))) continue;
    showProgress(`DPC_FIXTURES declares ${name} for a device that is not in this run`);
  }
}

function describeLack(need: string): string {
  if (isState(need)) return STATES[need];
  return need.includes('.')
    ? `the device lacks ${need}`
    : `needs the fixture "${need}", which DPC_FIXTURES does not declare for this build's devices`;
}

function parseFixture(entry: string): { name: string; owner?: string } {
  const [name = '', ...owner] = entry.split('@');
  return { name, owner: owner.join('@') };
}
