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
}

/** Its digest is that of the files that were used, so it is the same for a folder, a zip and images. */
export interface BuildOutput extends DigestedFile {
  /** What it lacks, and the stock jar supplied: files, whole packages as `NAME.*`, and classes. */
  fromStock: string[];
  /** How many of its classes stock Android does not have, or has with other code. */
  changedClasses: number;
  /** The permissions that stock Android protects, and that any app gets on this build. */
  openedPermissions?: string[];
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
}: Build): string {
  return String([
    fingerprint,
    permissionController,
    framework?.digest,
    overlays?.map(({ digest }) => digest),
    ...(output ? [output.digest] : []),
  ]);
}

/** The build's output, if these results are of a run on one. */
export function outputIn(results: { build?: Build }[]): BuildOutput | undefined {
  return results.find(({ build }) => build?.output)?.build?.output;
}
