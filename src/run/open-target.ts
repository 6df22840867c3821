import { outputIn } from '../model/build.js';
import type { CaseResult } from '../model/results.js';
import { createAdbTarget } from '../targets/adb/adb-target.js';
import { createHostTarget } from '../targets/host/host-target.js';
import { changedClassesOf } from '../targets/host/own-build.js';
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
    build: settings.build,
    framework,
    overlays: overlay,
    services: settings.services,
    reviewed: settings.reviewed,
  });
}

/** Those that the build of these results has added or changed, if this machine has read it. */
export async function changedClassesIn(cases: CaseResult[]): Promise<string[] | undefined> {
  const output = outputIn(cases);
  return output && changedClassesOf(output);
}
