import { DpcError } from '../common/errors.js';
import type { Build } from '../model/result/build.js';
import type { Settings } from '../run/settings.js';
import { serialsOf } from '../run/target-name.js';
import { describeBuild } from '../targets/host/describe-build.js';
import { hostReleases, readInputs, type HostBuild } from '../targets/host/host-build.js';
import { showProgress } from '../toolchain/progress.js';
import { confirm, inheritedAmong } from './confirm.js';
import type { ServiceCoverage } from './coverage.js';
import { findingsOf, type Finding } from './findings.js';
import { keyOf, leakOf } from './leads.js';
import { observersOf, type Observer } from './observers.js';
import { readRights } from './rights.js';
import { Search } from './search.js';
import type { SweepOptions } from './sweep-file.js';

export interface Sweep {
  build: Build;
  observers: Observer[];
  /** The name of every service that the host has booted, swept or not. */
  booted: string[];
  services: ServiceCoverage[];
  findings: Finding[];
  /** Leaks that a system property would open. */
  switches: Finding[];
}

/** Calls every method of the build's services as each observer, and reports what it should not get. */
export async function sweep(settings: Settings, options: SweepOptions = {}): Promise<Sweep> {
  const host = await hostOf(settings);
  const { apiLevel } = host.build;
  const observers = observersOf(apiLevel, options.granted);
  const mayHave = await readRights(apiLevel, options.rights);
  const stock = await describeBuild(apiLevel, await readInputs({ reviewed: settings.reviewed }));
  const search = new Search(host, mayHave, stock.key === host.key ? undefined : stock.jar.path);
  const { all: booted, services } = await search.run(observers, options);

  showProgress('confirming on a fresh system');
  const sound = search.leads.filter(({ flaw }) => !flaw);
  const leads = await confirm(host, sound, search.suspects, mayHave);
  const confirmed = new Set(leads.map(leakOf));
  for (const lead of search.scrambled.filter((one) => !confirmed.has(leakOf(one)))) {
    search.coverage.doubt(lead, 'its answer is new every time');
  }
  for (const lead of search.leads.filter((one) => !confirmed.has(leakOf(one)))) {
    search.coverage.doubt(lead, lead.flaw ?? 'not on a fresh system');
  }

  if (stock.key !== host.key) showProgress('comparing with the stock jar');
  const inherited =
    stock.key === host.key
      ? new Set(leads.map(keyOf))
      : await inheritedAmong(stock, leads, mayHave);
  const classOf = (service: string): string =>
    services.find(({ name }) => name === service)!.type.replace(/\$.*/, '');
  const all = findingsOf(leads, inherited, classOf);
  return {
    build: host.build,
    observers,
    booted,
    services: services.map((service) => search.coverage.of(service)),
    findings: all.filter(({ property }) => !property),
    switches: all.filter(({ property }) => property),
  };
}

/** With no level named, the newest release. */
async function hostOf(settings: Settings): Promise<HostBuild> {
  if (serialsOf(settings.target)) {
    const message = 'The sweep runs on the host only, never on a device. Set DPC_TARGET=host:N.';
    throw new DpcError('SWEEP_ON_DEVICE', message);
  }
  const [, level] = settings.target.split(':');
  const apiLevel = level ? Number(level) : undefined;
  const inputs = await readInputs({ ...settings, apiLevel, overlays: settings.overlay });
  if (inputs.apiLevel === undefined && inputs.overlays.length > 0) {
    const message =
      "An overlay is built for one API level. Set DPC_TARGET=host:N to the overlay's.";
    throw new DpcError('OVERLAY_LEVELS', message);
  }
  const host = await describeBuild(inputs.apiLevel ?? hostReleases().at(-1)!.apiLevel, inputs);
  const { fingerprint } = host.build;
  if (settings.fingerprint && settings.fingerprint !== fingerprint) {
    const message = `DPC_FINGERPRINT asks for ${settings.fingerprint}, and this is ${fingerprint}.`;
    throw new DpcError('WRONG_BUILD', message);
  }
  return host;
}
