import { readFileSync } from 'node:fs';
import { deviceData } from './device-data.js';

/** A screen that `fixtures/screens/draw.ts` drew, as `made-up/NAME`, or else a device's own. */
export function screenshot(context, name) {
  const [, drawn] = name.split('made-up/');
  if (drawn) return readFileSync(new URL(`../fixtures/screens/${drawn}.png`, import.meta.url));
  return deviceData(context).read(`screenshots/${name}.png`);
}
