import { outputIn } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';
import type { OwnJars } from '../sdk/load.js';
import { createAdbTarget } from '../targets/adb/adb-target.js';
import type { HostOptions } from '../targets/host/host-build.js';
import { createHostTarget } from '../targets/host/host-target.js';
import { changedClassesOf } from '../targets/host/own-build.js';
import { ownClassJars } from '../targets/host/own-classes.js';
import type { Target } from '../targets/target.js';
import type { Settings } from './settings.js';
import { serialsOf } from './target-name.js';

/** The target that the settings name. */
export function openTarget(settings: Settings): Target {
  const { target, adbServers: servers, fixtures, disposable, reports } = settings;
  const serials = serialsOf(target);
  if (serials) {
    const probeTimeoutMs = settings.probeTimeout;
    return createAdbTarget({ serials, servers, fixtures, disposable, reports, probeTimeoutMs });
  }
  return createHostTarget(hostOptionsOf(settings));
}

export function hostOptionsOf({
  target,
  build,
  framework,
  overlay,
  services,
  reviewed,
}: Settings): HostOptions {
  const level = /^host:(\d+)$/.exec(target)?.[1];
  return {
    apiLevel: level ? Number(level) : undefined,
    build,
    framework,
    overlays: overlay,
    services,
    reviewed,
  };
}

export function ownJarsOf(settings: Settings): OwnJars {
  return (apiLevel) => ownClassJars(hostOptionsOf(settings), apiLevel);
}

/** Those that the build of these results has added or changed, if this machine has read it. */
export async function changedClassesIn(cases: CaseResult[]): Promise<string[] | undefined> {
  const output = outputIn(cases);
  return output && changedClassesOf(output);
}
