import type { CompiledProbe } from '../../model/experiment/trial.js';
import type { App } from '../../model/spec/app.js';
import type { ManifestElement } from '../../model/spec/manifest.js';
import { cacheKey } from '../../toolchain/cache.js';
import { writeManifest } from '../manifest.js';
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

/** An APK for the Gradle task `makeProbeApps` to make. */
export interface Order {
  name: string;
  packageName: string;
  manifest: string;
  framework: string;
  key: NonNullable<App['signer']>;
  /** Folders of classes. */
  probes: string[];
}

export interface ProbeApp {
  packageName: string;
  /** One for each version. */
  apks: string[];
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
   * The APKs for the versions of one app. It has the package name of its namesake, which is its
   * control or that control's app, so that no probe can tell the two apart by it. Its manifests are
   * linked against the framework's resources.
   */
  provide(versions: App[], namesake: App[], probes: CompiledProbe[], framework: string): ProbeApp {
    const { signer: key = 'ordinary', package: own } = versions[0]!;
    const contents = new Set([versions, namesake].map(contentOf));
    const packageName =
      own ?? PROBE_PACKAGE_PREFIX + cacheKey(...[...contents].sort()).slice(0, 12);
    // Two specs may each have a probe of one name, and an app can hold only one of them.
    for (let copy = 0; ; copy++) {
      const id = cacheKey(packageName, contentOf(versions), copy).slice(0, 12);
      const variant =
        this.#variants.get(id) ?? createVariant(id, versions, { packageName, key, framework });
      const fits = ({ className, classes }: CompiledProbe): boolean =>
        (variant.probes.get(className) ?? classes) === classes;
      if (!probes.every(fits)) continue;
      this.#variants.set(id, variant);
      for (const { className, classes } of probes) variant.probes.set(className, classes);
      return variant.app;
    }
  }

  orders(): Order[] {
    return [...this.#variants.values()].flatMap(({ orders, probes }) =>
      orders.map((order) => ({ ...order, probes: [...probes.values()].sort() })),
    );
  }
}

function contentOf(versions: App[]): string {
  const manifests = versions.map((version) => manifestOf(version, PROBE_PACKAGE_PREFIX));
  return cacheKey(...manifests, versions[0]!.signer ?? 'ordinary');
}

function createVariant(
  id: string,
  versions: App[],
  build: Pick<Order, 'packageName' | 'key' | 'framework'>,
): Variant {
  const { packageName } = build;
  const orders = versions.map((version, index) => ({
    name: index === 0 ? id : `${id}-${index + 1}`,
    manifest: manifestOf(version, packageName),
    ...build,
  }));
  const apks = orders.map(({ name }) => apkFile(name));
  return { app: { packageName, apks }, orders, probes: new Map() };
}

/** Whether a permission is held is not in a manifest, so an app and its control often share one. */
function manifestOf(app: App, packageName: string): string {
  const declared = [...app.granted, ...app.requested, ...app.declared].sort();
  const own = (app.manifest.components ?? []).filter(
    ({ attributes }) => attributes?.['android:name'] !== RECEIVER_CLASS,
  );
  const manifest = { ...app.manifest, components: [...own, COMMAND_RECEIVER] };
  return writeManifest({ ...app, granted: [], requested: [], declared, manifest }, packageName);
}
