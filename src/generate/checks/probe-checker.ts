import { join } from 'node:path';
import type { CompiledProbe } from '../../model/experiment/trial.js';
import { INDEX_FORMAT } from '../../sdk/index/format.js';
import { fetchFramework } from '../../sdk/releases.js';
import { cached, cacheKey } from '../../toolchain/cache.js';
import { readSources } from '../../toolchain/jdk.js';
import { PROBE_API_SOURCES, WarmCompiler } from '../java/warm-compiler.js';
import { PROBE_PACKAGE, type ProbeRequest } from '../request.js';
import { checkAccess } from './check-access.js';
import { checkCall } from './check-call.js';
import { checkExceptions } from './check-exceptions.js';
import { checkReceiver, checkSuppliedArguments } from './check-operands.js';
import { checkRecords } from './check-records.js';
import { readClasses, readProbe } from './read-probe.js';
import { Rejection } from './rejection.js';

const CHECKS = [
  checkCall,
  checkReceiver,
  checkSuppliedArguments,
  checkExceptions,
  checkAccess,
  checkRecords,
];
/** Raise it with any change to the checks or to how probes are compiled: passes are cached. */
export const CHECKS_VERSION = 3;
const INTERFACES = ['Probe', 'Call', 'Session'];

export type Checked =
  { probe: CompiledProbe; problem?: undefined } | { probe?: undefined; problem: string };

/** Compiles and checks probes, whoever made them. Only the classes of one that passes are cached. */
export class ProbeChecker {
  #interfaces?: Promise<string[]>;

  constructor(private readonly compiler = new WarmCompiler()) {}

  async check(request: ProbeRequest, source: string): Promise<Checked> {
    const { sdk, call, args, uses, name } = request;
    this.#interfaces ??= readSources(
      INTERFACES.map((type) => join(PROBE_API_SOURCES, 'dpc/probe', `${type}.java`)),
    );
    const rig = [CHECKS_VERSION, INDEX_FORMAT, sdk.release.jar.sha256, ...(await this.#interfaces)];
    const digests = (sdk.ownJars ?? []).map(({ digest }) => digest);
    const key = cacheKey(...rig, call, args.join(), uses.join(), source, ...digests);
    try {
      const classes = await cached(`probes/${key}`, (output) =>
        this.#build(request, source, output),
      );
      return { probe: { className: `${PROBE_PACKAGE}.${name}`, source, classes } };
    } catch (error) {
      if (error instanceof Rejection) return { problem: error.message };
      throw error;
    }
  }

  close(): Promise<void> {
    return this.compiler.close();
  }

  async #build(request: ProbeRequest, source: string, output: string): Promise<void> {
    const { ownJars = [], release } = request.sdk;
    const classPath = [...ownJars.map(({ path }) => path), await fetchFramework(release)];
    const errors = await this.compiler.compile({ classPath, output, name: request.name, source });
    if (errors) throw new Rejection(`It does not compile.\n${errors}`);
    const probe = readProbe(await readClasses(output), request);
    for (const check of CHECKS) check(probe, request);
  }
}
