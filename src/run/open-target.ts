import { createHostTarget } from '../targets/host/host-target.js';
import type { Target } from '../targets/target.js';
import type { Settings } from './settings.js';

/** The target that the settings name. */
export function openTarget({ target, framework, overlay }: Settings): Target {
  const [, level] = target.split(':');
  return createHostTarget({
    apiLevel: level ? Number(level) : undefined,
    framework,
    overlays: overlay,
  });
}
