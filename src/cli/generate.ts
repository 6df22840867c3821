import { Command, InvalidArgumentError, Option } from 'commander';
import { DpcError } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import { findSpecs } from '../files/find-specs.js';
import { projectPath } from '../files/project-path.js';
import { readSpecFile, type SpecFile } from '../files/spec-file.js';
import type { Origin } from '../generate/generator.js';
import { probePath } from '../generate/probe-file.js';
import { createProbeStore, type ProbeStore } from '../generate/probe-store.js';
import {
  createRequest,
  detailsOf,
  detailsOfAction,
  requireSignature,
  type CaseDetails,
  type ProbeRequest,
} from '../generate/request.js';
import { formatSignature } from '../model/names/signature.js';
import { probeKeyOf, type WrittenCall } from '../model/spec/call.js';
import { actionCallsOf, judgedCallOf } from '../model/spec/cast.js';
import { ownJarsOf } from '../run/open-target.js';
import { Rehearsal } from '../run/rehearsal.js';
import { modelOf } from '../run/settings.js';
import { nearestRelease } from '../sdk/levels.js';
import { loadSdk, type OwnJars, sdkForCall } from '../sdk/load.js';
import { RELEASES, requireRelease, type Release } from '../sdk/releases.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
A model is named by DPC_MODEL, with OPENAI_API_KEY and, for another server, OPENAI_BASE_URL.

Examples:
  dpc generate dpc-specs/android13
  dpc generate --api 'android.os.Build#getSerial()' --release 10`;

interface Options {
  api?: string[];
  release?: Release;
  generator?: 'llm' | 'synth';
  json?: boolean;
}

interface Order extends CaseDetails {
  call: string;
  release: Release;
  specFile?: string;
}

interface ProbeReport {
  api: string;
  valid: boolean;
  /** Null if none was asked, because the call is unknown. */
  generator: Origin['maker'] | null;
  model?: string;
  attempts: number;
  source: string;
  path?: string;
  reason?: string;
  /** The control failed with this probe, and no generator did better. */
  warning?: string;
}

export function generateCommand(): Command {
  const generator = new Option(
    '--generator <name>',
    'use this one alone (default: the model if one is set, then the synthesizer)',
  ).choices(['llm', 'synth']);
  return withSettings(new Command('generate'))
    .description('write the probes that specs lack, and check those that they have')
    .argument('[spec...]', 'spec files, or folders of them')
    .option('--api <signature>', 'print a probe for this overload; may be repeated', collectCall)
    .option('--release <n>', 'the Android version for --api (default: the newest)', parseRelease)
    .addOption(generator)
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(generate);
}

async function generate(specs: string[], options: Options, command: Command): Promise<void> {
  const { api = [], release = RELEASES.at(-1)! } = options;
  if (specs.length + api.length === 0) {
    throw new DpcError('USAGE', 'Name a spec, a folder of specs, or an overload with --api.');
  }
  const settings = await settingsFor(command);
  const model = modelOf(settings);
  if (options.generator === 'llm' && !model) {
    throw new DpcError(
      'MODEL_MISSING',
      '--generator llm needs a model. Set DPC_MODEL to its name.',
    );
  }
  const store = createProbeStore({ model, only: options.generator });
  const rehearsal = new Rehearsal(settings.probeTimeout);
  const specFiles = await findSpecs(specs);
  const files = await Promise.all(specFiles.map((path) => readSpecFile(path)));
  const orders = [
    ...files.flatMap((file) => ordersOf(file, rehearsal)),
    // With no case, there is no verdict that an object of the probe's own could falsify.
    ...api.map((call): Order => ({ call, release, uses: ['own-receiver'] })),
  ];
  const [probes, steps] = await Promise.all([
    Promise.all(orders.map((order) => fill(order, store, ownJarsOf(settings)))),
    fillSteps(files, store),
  ]).finally(() => store.close().finally(() => rehearsal.close()));
  const tokens = store.chat?.tokensUsed;
  const report = { probes, steps: steps.length > 0 ? steps : undefined, tokens };
  console.log(
    options.json
      ? JSON.stringify(report, null, 2)
      : printableLines(describe([...probes, ...steps])),
  );
  if ([...probes, ...steps].some(({ valid }) => !valid)) process.exitCode = 1;
}

/** One for each distinct call and set of arguments. A case that expects no API has no probe. */
function ordersOf(file: SpecFile, rehearsal: Rehearsal): Order[] {
  const specFile = file.path;
  const release = nearestRelease(file.data.release);
  const orders = new Map<string, Order>();
  const add = (written: WrittenCall, details: CaseDetails): void => {
    const call = formatSignature(requireSignature(written.call));
    const key = probeKeyOf(written);
    if (!orders.has(key)) orders.set(key, { ...details, call, release, specFile });
  };
  for (const written of file.data.cases.filter(({ expect }) => !expect.absent)) {
    const runControl = rehearsal.controlOf(file, written);
    add(judgedCallOf(written), { ...detailsOf(file.data, written), runControl });
    for (const call of actionCallsOf(written)) add(call, detailsOfAction(call));
  }
  return [...orders.values()];
}

async function fill(
  { call, release, specFile, ...details }: Order,
  store: ProbeStore,
  ownJars: OwnJars,
): Promise<ProbeReport> {
  const sdk = await sdkForCall(await loadSdk(release), { call, uses: details.uses }, ownJars);
  let request: ProbeRequest;
  try {
    request = createRequest(sdk, call, details);
  } catch (error) {
    if (!(error instanceof DpcError)) throw error;
    return {
      api: call,
      valid: false,
      generator: null,
      attempts: 0,
      source: '',
      reason: error.message,
    };
  }
  const path = specFile && probePath(specFile, request);
  const result = await store.obtain(request, path);
  const { origin, attempts, source } = result;
  const report = {
    api: call,
    valid: true,
    generator: origin.maker,
    model: origin.model,
    attempts,
    source,
    path,
  };
  return result.probe
    ? { ...report, warning: result.warning ?? result.modelFault }
    : { ...report, valid: false, reason: result.reason };
}

async function fillSteps(files: SpecFile[], store: ProbeStore): Promise<ProbeReport[]> {
  const reports = new Map<string, ProbeReport>();
  for (const { path, data } of files) {
    for (const { call, steps, uses } of data.cases) {
      if (!steps) continue;
      const sdk = await loadSdk(nearestRelease(data.release));
      const { maker, ...result } = await store.steps.obtain(path, { ...steps, sdk, uses });
      const report = { api: call, valid: !result.reason, generator: maker, ...result };
      if (!reports.has(result.path) || result.reason) reports.set(result.path, report);
    }
  }
  return [...reports.values()];
}

function describe(probes: ProbeReport[]): string {
  const entries = probes.map((probe) => {
    const { api, valid, generator, attempts, source, path, reason, warning } = probe;
    const note = (reason ?? warning)?.replace(/^/gm, '         ');
    if (!valid) return `invalid  ${api}\n${note}`;
    if (!path) return source;
    const line = `${attempts > 0 ? 'wrote' : 'kept '}    ${projectPath('.', path)} (${generator})`;
    return note ? `${line}\n${note}` : line;
  });
  const invalid = probes.filter(({ valid }) => !valid).length;
  // As a comment, the count leaves the output of one --api a Java file.
  const mark = probes.every(({ valid, path }) => valid && !path) ? '// ' : '';
  return [...entries, `${mark}${probes.length - invalid} valid, ${invalid} invalid`].join('\n');
}

function collectCall(text: string, earlier: string[] = []): string[] {
  requireSignature(text);
  return [...earlier, text];
}

function parseRelease(text: string): Release {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give an Android version, such as 13.');
  return requireRelease(Number(text));
}
