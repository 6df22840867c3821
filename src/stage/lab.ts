import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CaseResult } from '../model/result/results.js';
import { SPEC_FORMAT, SPEC_SUFFIX, type Case } from '../model/spec/spec.js';
import { Engine } from '../run/engine.js';
import { hostOptionsOf } from '../run/open-target.js';
import { resolveSettings, type Settings } from '../run/settings.js';
import { hostReleases } from '../targets/host/host-build.js';
import { createHostTarget } from '../targets/host/host-target.js';
import { verify } from '../verify/verify.js';

/** Where cases that are not yet in a spec are tried: on the host, with stock Android unless a build is named. */
export interface Lab {
  /** Whether the host runs this release. */
  runs(release: number): boolean;
  run(release: number, written: Case): Promise<CaseResult>;
  /** For each case, the way in which `dpc verify` made it fail, if it did. */
  verify(release: number, cases: Case[]): Promise<('earlier' | 'weakened' | undefined)[]>;
}

export interface LabOptions {
  /** Settings that name a build. */
  named?: Settings;
  /** Whether a first look will do, in which no case runs twice. */
  isQuick?: boolean;
}

/** Lends a lab, and leaves no file and no JVM behind. */
export async function withLab<T>(
  work: (lab: Lab) => Promise<T>,
  { named, isQuick }: LabOptions = {},
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'dpc-stage-'));
  // No variable applies, since a case must not be fitted to the build under test.
  const { build, framework, overlay, services, reviewed } = named ?? {};
  const options = { build, framework, overlay, services, reviewed };
  const lab = new HostLab(resolveSettings(options, folder, {}), isQuick);
  try {
    return await work(lab);
  } finally {
    await lab.close();
    await rm(folder, { recursive: true, force: true });
  }
}

class HostLab implements Lab {
  readonly #engine: Engine;
  /** Sections repeat each other, and so do their cases. */
  readonly #judged = new Map<string, CaseResult>();
  #specs = 0;

  constructor(
    private readonly settings: Settings,
    private readonly isQuick = false,
  ) {
    const target = createHostTarget({ ...hostOptionsOf(settings), isQuick });
    this.#engine = new Engine(settings, target);
  }

  runs(release: number): boolean {
    return hostReleases().some(({ version }) => version === release);
  }

  async run(release: number, written: Case): Promise<CaseResult> {
    const key = JSON.stringify([release, { ...written, name: '' }]);
    let judged = this.#judged.get(key);
    if (judged) return judged;
    judged = await this.#run(release, written);
    // A busy machine can break one trial, which would cost the case.
    if (judged.verdict === 'error' && !this.isQuick) judged = await this.#run(release, written);
    this.#judged.set(key, judged);
    return judged;
  }

  async verify(release: number, cases: Case[]): ReturnType<Lab['verify']> {
    if (cases.length === 0) return [];
    const { cases: verified } = await verify([await this.#write(release, cases)], this.settings);
    return cases.map((_, index) => {
      const { earlier, weakened } = verified.find(({ name }) => name === String(index)) ?? {};
      return earlier?.red ? 'earlier' : weakened?.red ? 'weakened' : undefined;
    });
  }

  close(): Promise<void> {
    return this.#engine.close();
  }

  async #run(release: number, written: Case): Promise<CaseResult> {
    const path = await this.#write(release, [written]);
    const ready = await this.#engine.prepare(path, '0');
    const result = (await ready.run().finally(() => ready.release()))[0]!;
    return { ...result, reason: result.reason.replace(/\S*\d+\.dpc\.yaml:\d+:\d+:? */g, '') };
  }

  /** Each case is named by its index. */
  async #write(release: number, cases: Case[]): Promise<string> {
    const path = join(this.settings.root, `${this.#specs++}${SPEC_SUFFIX}`);
    const named = cases.map((one, index) => ({ ...one, name: String(index) }));
    await writeFile(
      path,
      JSON.stringify({ dpc: SPEC_FORMAT, title: 'Trial', release, cases: named }),
    );
    return path;
  }
}
