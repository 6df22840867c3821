import { Builder } from 'xml2js';
import { DpcError, messageOf } from '../common/errors.js';
import { fullPermissionName } from '../model/names/permission.js';
import type { App } from '../model/spec/app.js';
import type { Attributes, ManifestElement } from '../model/spec/manifest.js';

const ANDROID_NAMESPACE = 'http://schemas.android.com/apk/res/android';
const NAME = 'android:name';
const MIN_SDK = 28;

/** The classes of `probe-api` that every probe's app declares. */
const COMPONENTS: ManifestElement[] = [
  { tag: 'activity', attributes: { [NAME]: 'dpc.probe.LaunchActivity', 'android:exported': true } },
  { tag: 'activity', attributes: { [NAME]: 'dpc.probe.ProbeActivity', 'android:exported': true } },
  { tag: 'service', attributes: { [NAME]: 'dpc.probe.ProbeService', 'android:exported': false } },
  { tag: 'receiver', attributes: { [NAME]: 'dpc.probe.ProbeReceiver', 'android:exported': true } },
];

/** What xml2js builds an element from: attributes under `$`, and children by tag. */
interface XmlNode {
  $: Record<string, string>;
  [tag: string]: XmlNode[] | Record<string, string>;
}

/**
 * The AndroidManifest.xml of a probe's app. A component or permission of the spec's that has the
 * name of one which is there already adds to that one.
 */
export function writeManifest(app: App, packageName: string): string {
  const { attributes, elements = [], application, components = [] } = app.manifest;
  const sdk = {
    'android:minSdkVersion': Math.min(MIN_SDK, app.targetSdk),
    'android:targetSdkVersion': app.targetSdk,
  };
  const manifest: ManifestElement = {
    tag: 'manifest',
    attributes: {
      'xmlns:android': ANDROID_NAMESPACE,
      'android:versionCode': 1,
      ...attributes,
      package: packageName,
    },
    children: [
      { tag: 'uses-sdk', attributes: sdk },
      ...merge(usedPermissions(app), elements),
      { tag: 'application', attributes: application, children: merge(COMPONENTS, components) },
    ],
  };
  try {
    return new Builder().buildObject({ manifest: toNode(manifest) });
  } catch (error) {
    throw new DpcError('MANIFEST_INVALID', `The app's manifest cannot be XML: ${messageOf(error)}`);
  }
}

function usedPermissions({ granted, requested, declared, manifest }: App): ManifestElement[] {
  const extras = new Map(
    Object.entries(manifest.permissions ?? {}).map(([name, extra]) => [
      fullPermissionName(name),
      extra,
    ]),
  );
  const names = new Set([...granted, ...requested, ...declared]);
  return [...names].map((name) => ({
    tag: 'uses-permission',
    attributes: { ...extras.get(name), [NAME]: name },
  }));
}

function merge(own: ManifestElement[], added: ManifestElement[]): ManifestElement[] {
  const merged = own.map((element) => ({ ...element }));
  const others: ManifestElement[] = [];
  for (const element of added) {
    const same = merged.find(
      ({ tag, attributes }) =>
        tag === element.tag && attributes?.[NAME] === element.attributes?.[NAME],
    );
    if (same) {
      same.attributes = { ...same.attributes, ...element.attributes };
      same.children = [...(same.children ?? []), ...(element.children ?? [])];
    } else {
      others.push(element);
    }
  }
  return [...merged, ...others];
}

function toNode({ attributes = {}, children = [] }: ManifestElement): XmlNode {
  const byTag = new Map<string, XmlNode[]>();
  for (const child of children) {
    byTag.set(child.tag, [...(byTag.get(child.tag) ?? []), toNode(child)]);
  }
  return { ...Object.fromEntries(byTag), $: toText(attributes) };
}

function toText(attributes: Attributes): Record<string, string> {
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, `${value}`]));
}
