import type { App, ManifestElement } from '../../model/app.js';
import { cacheKey } from '../../toolchain/cache.js';
import { writeManifest } from '../manifest.js';
import type { RunnableCase } from '../target.js';
import { PROBE_PACKAGE_PREFIX } from './protocol.js';

const RECEIVER_CLASS = 'dpc.probe.app.CommandReceiver';
const COMMAND_RECEIVER: ManifestElement = {
  tag: 'receiver',
  attributes: {
    'android:name': RECEIVER_CLASS,
    'android:exported': true,
    'android:permission': 'dpc.driver.permission.STEER',
  },
};

/** Android never finds an app unused that is not on the launcher. */
const LAUNCHER_ENTRY: ManifestElement = {
  tag: 'activity',
  attributes: { 'android:name': 'dpc.probe.LaunchActivity' },
  children: [
    {
      tag: 'intent-filter',
      children: [
        { tag: 'action', attributes: { 'android:name': 'android.intent.action.MAIN' } },
        { tag: 'category', attributes: { 'android:name': 'android.intent.category.LAUNCHER' } },
      ],
    },
  ],
};

/** An APK for the Gradle task `makeProbeApps` to make. */
export interface Order {
  name: string;
  packageName: string;
  manifest: string;
  framework: string;
  key: 'ordinary' | 'known';
  /** Folders of classes. */
  probes: string[];
}

export interface ProbeApp {
  packageName: string;
  apk: string;
  earlierApk?: string;
}

interface Variant {
  app: ProbeApp;
  orders: Omit<Order, 'probes'>[];
  /** Their folders, by class name. */
  probes: Map<string, string>;
}

export function apkFile(name: string): string {
  return `apps/${name}.apk`;
}

/** A bundle's probe apps: one for each manifest, which carries all the probes that run in it. */
export class ProbeApps {
  readonly #variants = new Map<string, Variant>();

  /**
   * The APK for a case's app or its control. Both have one package name, so that the probe cannot
   * tell them apart by it. Its manifest is linked against the framework's resources.
   */
  provide(app: App, { probe, ...both }: RunnableCase, framework: string): ProbeApp {
    const key = app.signer ?? 'ordinary';
    const contents = new Set([both.app, both.control ?? both.app].map(contentOf));
    const packageName = PROBE_PACKAGE_PREFIX + cacheKey(...[...contents].sort()).slice(0, 12);
    // Two specs may each have a probe of one name, and an app can hold only one of them.
    for (let copy = 0; ; copy++) {
      const id = cacheKey(packageName, contentOf(app), copy).slice(0, 12);
      const variant =
        this.#variants.get(id) ??
        createVariant(id, versionsOf(app), { packageName, key, framework });
      if ((variant.probes.get(probe.className) ?? probe.classes) !== probe.classes) continue;
      this.#variants.set(id, variant);
      variant.probes.set(probe.className, probe.classes);
      return variant.app;
    }
  }

  orders(): Order[] {
    return [...this.#variants.values()].flatMap(({ orders, probes }) =>
      orders.map((order) => ({ ...order, probes: [...probes.values()].sort() })),
    );
  }
}

function contentOf(app: App): string {
  const manifests = versionsOf(app).map((version) => manifestOf(version, PROBE_PACKAGE_PREFIX));
  return cacheKey(...manifests, app.signer ?? 'ordinary');
}

function createVariant(
  id: string,
  versions: App[],
  build: Pick<Order, 'packageName' | 'key' | 'framework'>,
): Variant {
  const { packageName } = build;
  const orders = versions.map((version, index) => ({
    name: index === 0 ? id : `${id}-earlier`,
    manifest: manifestOf(version, packageName),
    ...build,
  }));
  const earlier = orders[1] && { earlierApk: apkFile(orders[1].name) };
  return { app: { packageName, apk: apkFile(id), ...earlier }, orders, probes: new Map() };
}

/** The app, and then the version that it is updated from, if there is one. */
function versionsOf(app: App): App[] {
  if (!app.updatedFrom) return [app];
  const { targetSdk = app.targetSdk, granted = [] } = app.updatedFrom;
  const attributes = { 'android:versionCode': 2, ...app.manifest.attributes };
  return [
    { ...app, manifest: { ...app.manifest, attributes } },
    { ...app, targetSdk, granted, requested: [], declared: [], manifest: {} },
  ];
}

/** Whether a permission is held is not in a manifest, so an app and its control often share one. */
function manifestOf(app: App, packageName: string): string {
  const declared = [...app.granted, ...app.requested, ...app.declared].sort();
  const own = (app.manifest.components ?? []).filter(
    ({ attributes }) => attributes?.['android:name'] !== RECEIVER_CLASS,
  );
  const launcher = app.unused ? [LAUNCHER_ENTRY] : [];
  const manifest = { ...app.manifest, components: [...own, ...launcher, COMMAND_RECEIVER] };
  return writeManifest({ ...app, granted: [], requested: [], declared, manifest }, packageName);
}
