import { HISTORY_KEYS } from './app.js';
import { isAboutScreen } from './expectation.js';
import type { Seed } from './observation.js';
import type { Case } from './spec.js';

/** They are kept by apps and hardware that Android's jars do not hold. */
const DEVICE_SEEDS: (Seed | undefined)[] = ['contact', 'media', 'factory-mac'];

/** Why only a device can run the case, if that follows from its keys. */
export function whyDeviceOnly({ expect, steps, seed, app, control }: Case): string | undefined {
  if (expect.prompts !== undefined) return 'needs a device, to see permission prompts';
  if (isAboutScreen(expect) || steps) return 'needs a device with a screen';
  if (expect.rateAtMost) return 'needs a device, to measure a rate';
  if (DEVICE_SEEDS.includes(seed)) return `needs a device, for the seed "${seed}"`;
  const key = HISTORY_KEYS.find((one) => app?.[one] !== undefined || control?.[one] !== undefined);
  return key && `needs a device, for an app with "${key}"`;
}
