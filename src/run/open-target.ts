import { createAdbTarget } from '../targets/adb/adb-target.js';
import { createHostTarget } from '../targets/host/host-target.js';
import type { Target } from '../targets/target.js';
import type { Settings } from './settings.js';
import { serialsOf } from './target-name.js';

/** The target that the settings name. */
export function openTarget(settings: Settings): Target {
  const {
    target,
    framework,
    overlay,
    adbServers: servers,
    fixtures,
    disposable,
    reports,
  } = settings;
  const serials = serialsOf(target);
  if (serials) {
    const probeTimeoutMs = settings.probeTimeout;
    return createAdbTarget({ serials, servers, fixtures, disposable, reports, probeTimeoutMs });
  }
  const [, level] = target.split(':');
  return createHostTarget({
    apiLevel: level ? Number(level) : undefined,
    framework,
    overlays: overlay,
  });
}
