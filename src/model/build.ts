/** The Android build that a case ran on. */
export interface Build {
  /** How `DPC_TARGET` names it, such as `host:33`. */
  target: string;
  kind: 'host' | 'device';
  apiLevel: number;
  fingerprint: string;
  /** The build's product name, which outlives its fingerprint. */
  product: string;
  /** Set where the user's own jar took the place of the stock one. */
  framework?: DigestedFile;
  overlays?: DigestedFile[];
}

export interface DigestedFile {
  path: string;
  /** `sha256:` and 64 hex digits. */
  digest: string;
}
