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
}: Build): string {
  return String([
    fingerprint,
    permissionController,
    framework?.digest,
    overlays?.map(({ digest }) => digest),
  ]);
}
