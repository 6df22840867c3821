import type { Fault } from '../files/schema-issues.js';
import { fullPermissionName } from '../model/names/permission.js';
import { PERMISSION_LISTS } from '../model/spec/app.js';
import { partsOf } from '../model/spec/cast.js';
import type { Attributes, Manifest, ManifestElement } from '../model/spec/manifest.js';
import type { Case } from '../model/spec/spec.js';

/** Attributes that the targets set themselves, by the element that has them. */
const TAKEN: Record<string, Record<string, string>> = {
  manifest: { package: 'The target names the app.' },
  application: { 'android:hasCode': "The target decides where the probe's code comes from." },
  'uses-permission': { 'android:name': 'The key above it names the permission.' },
};
/** Android reads the first or the last of two, and the app has one of each already. */
const SINGLE: Record<string, string> = {
  'uses-sdk': 'Use "targetSdk".',
  application: 'Use "application" and "components", under "manifest".',
};
/** The only ones that Android reads without its namespace. */
const BARE = ['package', 'coreApp', 'split', 'featureSplit', 'configForSplit'];

/** The keys of a manifest that would be accepted and then have no effect. */
export function manifestFaults(manifest: Manifest, written: Case): Fault[] {
  const listed = partsOf(written).flatMap(({ keys }) =>
    PERMISSION_LISTS.flatMap((list) => keys[list] ?? []),
  );
  const permissions = Object.entries(manifest.permissions ?? {}).flatMap(([name, attributes]) => {
    const keys = ['permissions', name];
    if (listed.some((one) => fullPermissionName(one) === fullPermissionName(name))) {
      return attributeFaults(keys, attributes, TAKEN['uses-permission']);
    }
    const fix = 'List it under granted, requested or declared.';
    return [
      { keys, message: `The app does not ask for ${name}, so this would do nothing. ${fix}` },
    ];
  });
  const doubles = (manifest.elements ?? []).flatMap(({ tag }, index) => {
    if (!Object.hasOwn(SINGLE, tag)) return [];
    const message = `The app has a <${tag}> already. ${SINGLE[tag]}`;
    return [{ keys: ['elements', index, 'tag'], message }];
  });
  return [
    ...attributeFaults(['attributes'], manifest.attributes, TAKEN.manifest),
    ...attributeFaults(['application'], manifest.application, TAKEN.application),
    ...permissions,
    ...doubles,
    ...elementFaults(['elements'], manifest.elements),
    ...elementFaults(['components'], manifest.components),
  ].map(({ keys, message }) => ({ keys: ['manifest', ...keys], message }));
}

function elementFaults(keys: Fault['keys'], elements: ManifestElement[] = []): Fault[] {
  return elements.flatMap(({ attributes, children }, index) => [
    ...attributeFaults([...keys, index, 'attributes'], attributes),
    ...elementFaults([...keys, index, 'children'], children),
  ]);
}

function attributeFaults(
  keys: Fault['keys'],
  attributes: Attributes = {},
  taken: Record<string, string> = {},
): Fault[] {
  return Object.keys(attributes).flatMap((name) => {
    if (Object.hasOwn(taken, name)) {
      return [{ keys: [...keys, name], message: `${name} cannot be set. ${taken[name]}` }];
    }
    if (name.startsWith('android:') || BARE.includes(name)) return [];
    const message = `Android ignores "${name}" without its namespace. Write android:${name}.`;
    return [{ keys: [...keys, name], message }];
  });
}
