import type { Attributes, Manifest } from '../../model/spec/manifest.js';
import type { Relationship } from '../../model/spec/ontology.js';
import type { Case } from '../../model/spec/spec.js';
import type { Platform } from '../platform.js';
import { literalOf } from './expectations.js';
import type { Obstacle } from './experiment.js';
import { LATER_TARGET, UNREAD } from './experiments.js';

/** Any app that has been installed can make this call. */
export const ANY_APPS_CALL = 'android.content.Context#getPackageName()';
const COMPILED = { origin: 'compiled', call: ANY_APPS_CALL } as const;
const FILTER = {
  tag: 'intent-filter',
  children: [{ tag: 'action', attributes: { 'android:name': 'dpc.action.UNUSED' } }],
};

/** The cases for a rule that keeps some apps from being installed. */
export function planInstalls(
  { payload, validation }: Relationship,
  { apiLevel }: Platform,
): Case[] | Obstacle {
  const { minTargetSdk, maxTargetSdk, components = [], hasFilter, omits, unread } = payload;
  if (unread) return UNREAD;
  const targetSdk = maxTargetSdk ?? minTargetSdk ?? apiLevel;
  if (targetSdk + (omits ? 0 : 1) > apiLevel) return LATER_TARGET;
  const expect = { installFails: true } as const;
  if (!omits) {
    const name = `an app is not installed at target ${targetSdk}`;
    return [
      { name, ...COMPILED, app: { targetSdk }, expect, control: { targetSdk: targetSdk + 1 } },
    ];
  }
  if (!validation.mendedBy) return `the page gives no value of ${omits} for a control`;
  const stated = { [omits]: literalOf(validation.mendedBy) ?? validation.mendedBy };
  const manifestOf = (tags: string[], attributes: Attributes = {}): Manifest => ({
    components: tags.map((tag) => ({
      tag,
      attributes: { 'android:name': `dpc.${tag}.Component`, ...attributes },
      ...(hasFilter && { children: [FILTER] }),
    })),
  });
  const refused = components.map((tag): Case => ({
    name: `an app whose ${tag} lacks ${omits} is not installed at target ${targetSdk}`,
    ...COMPILED,
    app: { targetSdk, manifest: manifestOf([tag]) },
    expect,
    control: { manifest: manifestOf([tag], stated) },
  }));
  if (!minTargetSdk) return refused;
  const older: Case = {
    name: `an app whose components lack ${omits} is installed at target ${minTargetSdk - 1}`,
    ...COMPILED,
    app: { targetSdk: minTargetSdk - 1, manifest: manifestOf(components) },
    expect: { allowed: true },
  };
  return [...refused, older];
}
