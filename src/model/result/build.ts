/** The Android build that a case ran on. */
export interface Build {
  /** How `DPC_TARGET` names it, such as `host:33`. */
  target: string;
  kind: 'host' | 'device';
  apiLevel: number;
  fingerprint: string;
  /** The build's product name, which outlives its fingerprint. */
  product: string;
  /** A device's, as its package and version code. It is updated without a new fingerprint. */
  permissionController?: string;
  /** Set where the user's own jar took the place of the stock one. */
  framework?: DigestedFile;
  overlays?: DigestedFile[];
  /** Set where the host ran a build's output. */
  output?: BuildOutput;
  /** Those that the user's code adds to stock Android's. */
  services?: OwnService[];
  /** The project's own reviews of the host's defaults. */
  reviewed?: DigestedFile;
}

export interface OwnService {
  class: string;
  /** What a binder is registered as. A SystemService registers its own. */
  name?: string;
  /** Why the host runs without it. */
  untested?: string;
  /** Set where that is because a boot with it failed. */
  fails?: true;
}

/** What results have for a spec, where they are about the build as a whole. */
export const BUILD_SPEC = '(the build)';

/** By seed, the preinstalled apps that can read it. */
export type Readers = Record<string, Reader[]>;

export interface Reader {
  package: string;
  /** Of its APK, as a device has it. */
  path: string;
  /** The permission or the target that gives it the right. */
  by: string;
  /** Set where that is a runtime permission which the build's files do not grant. */
  ifGranted?: true;
}

/** Its digest is that of the files that were used, so it is the same for a folder, a zip and images. */
export interface BuildOutput extends DigestedFile {
  /** What it lacks, and the stock jar supplied: files, whole packages as `NAME.*`, and classes. */
  fromStock: string[];
  /** How many of its classes stock Android does not have, or has with other code. */
  changedClasses: number;
  /** By permission, the parts of its level that let an ordinary app get it, and that stock lacks. */
  loosenedPermissions?: Record<string, string>;
  /** The preinstalled apps that are links to another place on the device. */
  unreadApps?: string[];
  /** How many preinstalled apps it has. */
  apps?: number;
  /** `results.json` has these once, at its top. */
  readers?: Readers;
}

export interface DigestedFile {
  path: string;
  /** `sha256:` and 64 hex digits. */
  digest: string;
}

/** Equal for two builds exactly if they run the same code. */
export function identityOf({
  fingerprint,
  permissionController,
  framework,
  overlays,
  output,
  services = [],
  reviewed,
}: Build): string {
  return String([
    fingerprint,
    permissionController,
    framework?.digest,
    overlays?.map(({ digest }) => digest),
    ...(output ? [output.digest] : []),
    ...services.flatMap((service) => (service.untested ? [] : service.class)),
    ...(reviewed ? [reviewed.digest] : []),
  ]);
}

/** The build's output, if these results are of a run on one. */
export function outputIn(results: { build?: Build }[]): BuildOutput | undefined {
  return results.find(({ build }) => build?.output)?.build?.output;
}
