import type { TestUserConfig } from 'vitest/config';
import type { DpcOptions } from '../run/settings.js';
import { serialsOf } from '../run/target-name.js';

/** For `DPC_TARGET=adb`, whose devices are not listed until a case needs one. */
const ASSUMED_DEVICES = 8;

/** How many devices the run may keep busy. None on the host. */
export function countDevices({ target = '' }: DpcOptions): number {
  const serials = serialsOf(process.env.DPC_TARGET || target);
  return serials ? serials.length || ASSUMED_DEVICES : 0;
}

/** Vitest sizes its workers to the cores, and these only wait for devices. */
export function workersFor(devices: number, test: TestUserConfig = {}): TestUserConfig {
  if (devices === 0) return {};
  return {
    maxWorkers: test.maxWorkers ?? devices,
    maxConcurrency: test.maxConcurrency ?? devices,
    // Projects that run together must agree on their number of workers.
    sequence: { groupOrder: test.sequence?.groupOrder ?? 1 },
  };
}
