import type { Command } from 'commander';
import { DpcError } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import { compileSdk } from '../permissions/compile-sdk.js';
import { describeSummary, summarize } from '../permissions/summary.js';
import { writeSuite } from '../permissions/write-suite.js';
import { hostReleases } from '../targets/host/host-build.js';
import { settingsFor } from './settings.js';

export interface SdkOptions {
  release: number;
  out?: string;
  only?: string[];
  explain?: boolean;
  json?: boolean;
}

/** `dpc compile --sdk`. Says whether a method does not enforce what it documents. */
export async function compileFromSdk(options: SdkOptions, command: Command): Promise<boolean> {
  const { release: version, out, only, explain, json } = options;
  const release = hostReleases().find((one) => one.version === version);
  if (!release) {
    const versions = hostReleases().map((one) => one.version);
    throw new DpcError(
      'RELEASE_UNKNOWN',
      `--sdk tries each case on the host, which runs Android ${versions.join(', ')}, and not ${version}.`,
    );
  }
  const entries = await compileSdk(release, await settingsFor(command), only);
  const specs = out === undefined ? undefined : await writeSuite(entries, version, out);
  const summary = summarize(entries, specs);
  console.log(
    json
      ? JSON.stringify(summary, null, 2)
      : printableLines(describeSummary(summary, explain).join('\n')),
  );
  return summary.faults.length > 0;
}
