import { Command, InvalidArgumentError, Option } from 'commander';
import { defaultGenerators } from '../generate/generate-probe.js';
import type { Generator, Origin } from '../generate/generator.js';
import { probePath } from '../generate/probe-file.js';
import { ProbeStore } from '../generate/probe-store.js';
import { createRequest, requireSignature } from '../generate/request.js';
import type { CaseDetails, ProbeRequest } from '../generate/request.js';
import { DpcError } from '../model/errors.js';
import { findSpecs } from '../model/find-specs.js';
import { projectPath } from '../model/project-path.js';
import { formatSignature } from '../model/signature.js';
import { readSpecFile } from '../model/spec-file.js';
import { loadSdk } from '../sdk/load.js';
import { RELEASES, requireRelease } from '../sdk/releases.js';
import type { Release } from '../sdk/releases.js';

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
}

export function generateCommand(): Command {
  const generator = new Option(
    '--generator <name>',
    'use this one alone (default: the model if one is set, then the synthesizer)',
  ).choices(['llm', 'synth']);
  return new Command('generate')
    .description('write the probes that specs lack, and check those that they have')
    .argument('[spec...]', 'spec files, or folders of them')
    .option('--api <signature>', 'print a probe for this overload; may be repeated', collectCall)
    .option('--release <n>', 'the Android version for --api (default: the newest)', parseRelease)
    .addOption(generator)
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(generate);
}

async function generate(specs: string[], options: Options): Promise<void> {
  const { api = [], release = RELEASES.at(-1)! } = options;
  if (specs.length + api.length === 0) {
    throw new DpcError('USAGE', 'Name a spec, a folder of specs, or an overload with --api.');
  }
  const store = new ProbeStore(chooseGenerators(options.generator));
  const specFiles = await findSpecs(specs);
  const orders = [
    ...(await Promise.all(specFiles.map(ordersOf))).flat(),
    // With no case, there is no verdict that an object of the probe's own could falsify.
    ...api.map((call): Order => ({ call, release, uses: ['own-receiver'] })),
  ];
  const probes = await Promise.all(orders.map((order) => fill(order, store))).finally(() =>
    store.close(),
  );
  console.log(options.json ? JSON.stringify({ probes }, null, 2) : describe(probes));
  if (probes.some(({ valid }) => !valid)) process.exitCode = 1;
}

function chooseGenerators(wanted: Options['generator']): Generator[] {
  const { DPC_MODEL: name, OPENAI_BASE_URL, OPENAI_API_KEY: apiKey } = process.env;
  const model = name ? { name, baseUrl: OPENAI_BASE_URL || undefined, apiKey } : undefined;
  const chosen = defaultGenerators(model).filter(
    ({ origin }) => !wanted || origin.maker === wanted,
  );
  if (chosen.length > 0) return chosen;
  throw new DpcError('MODEL_MISSING', '--generator llm needs a model. Set DPC_MODEL to its name.');
}

/** One for each distinct call and set of arguments. A case that expects no API has no probe. */
async function ordersOf(specFile: string): Promise<Order[]> {
  const { data: spec } = await readSpecFile(specFile);
  const release = requireRelease(spec.release);
  const orders = spec.cases
    .filter(({ expect }) => !expect.absent)
    .map(({ call, app, probe, uses }) => ({
      authored: probe,
      uses,
      call: formatSignature(requireSignature(call)),
      args: Object.keys(app?.args ?? {}).sort(),
      release,
      specFile,
    }));
  return [...new Map(orders.map((order) => [JSON.stringify(order), order])).values()];
}

async function fill(
  { call, release, specFile, ...details }: Order,
  store: ProbeStore,
): Promise<ProbeReport> {
  const sdk = await loadSdk(release);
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
  return result.probe ? report : { ...report, valid: false, reason: result.reason };
}

function describe(probes: ProbeReport[]): string {
  const entries = probes.map(({ api, valid, generator, attempts, source, path, reason }) => {
    if (!valid) return `invalid  ${api}\n${reason!.replace(/^/gm, '         ')}`;
    return path
      ? `${attempts > 0 ? 'wrote' : 'kept '}    ${projectPath('.', path)} (${generator})`
      : source;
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
