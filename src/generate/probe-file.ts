import { basename, dirname, join } from 'node:path';
import { digestOf } from '../common/digest.js';
import { DpcError } from '../common/errors.js';
import { SPEC_SUFFIX } from '../model/spec/spec.js';
import type { Origin } from './generator.js';
import type { ProbeRequest } from './request.js';

const PROBE_FORMAT = 1;
const HEADER = /^\/\/ dpc-probe: .*\n(?:\/\/ (?:call|args|release|maker|model|inputs|body): .*\n)*/;

export interface ProbeFile {
  source: string;
  origin: Origin;
  /** Whether a generator made it from something else than the request. Never for a person's file. */
  isStale: boolean;
  hasHeader: boolean;
}

export function probePath(specFile: string, { name }: Pick<ProbeRequest, 'name'>): string {
  return join(dirname(specFile), `${basename(specFile, SPEC_SUFFIX)}.probes`, `${name}.java`);
}

export function formatProbeFile(request: ProbeRequest, origin: Origin, body: string): string {
  const { call, args, sdk } = request;
  const about = { call, args: args.join(', '), release: sdk.release.version };
  return withHeader(about, origin, inputsOf(request), body);
}

/** Puts the header in front of a generated class. */
export function withHeader(
  about: Record<string, string | number>,
  origin: Origin,
  inputs: unknown[],
  body: string,
): string {
  const fields = {
    'dpc-probe': PROBE_FORMAT,
    ...about,
    maker: origin.maker,
    // javac reads \u escapes even in a comment, so a backslash could end the line.
    model: origin.model?.replace(/[\\\p{C}\p{Zl}\p{Zp}]/gu, '?'),
    inputs: digestOf(JSON.stringify(inputs)),
    body: bodyDigest(body),
  };
  const header = Object.entries(fields)
    .filter(([, value]) => value)
    .map(([key, value]) => `// ${key}: ${value}\n`);
  return `${header.join('')}\n${body}`;
}

/** The source has LF line ends and no byte-order mark, as `readTextFile` gives it. */
export function parseProbeFile(path: string, source: string, wanted: unknown[]): ProbeFile {
  const { origin, inputs } = parseHeader(path, source);
  const isStale = origin.maker !== 'authored' && inputs !== digestOf(JSON.stringify(wanted));
  return { source, origin, isStale, hasHeader: HEADER.test(source) };
}

/** Who made a probe, and the digest of what a generator made it from. */
export function parseHeader(path: string, source: string): { origin: Origin; inputs?: string } {
  const header = HEADER.exec(source)?.[0] ?? '';
  const field = (key: string): string | undefined =>
    new RegExp(`^// ${key}: (.*)`, 'm').exec(header)?.[1]?.trim();
  const format = Number(field('dpc-probe'));
  if (format > PROBE_FORMAT) {
    throw new DpcError(
      'PROBE_FORMAT_NEWER',
      `${path} has format ${format}, and this version reads format ${PROBE_FORMAT}. Upgrade vitest-dpc.`,
    );
  }
  const maker = field('maker');
  const isUntouched = field('body') === bodyDigest(source.slice(header.length));
  if (!isUntouched || (maker !== 'synth' && maker !== 'llm')) {
    return { origin: { maker: 'authored' } };
  }
  const model = field('model');
  return { origin: model ? { maker, model } : { maker }, inputs: field('inputs') };
}

/** A probe that was made from other inputs is stale. */
export function inputsOf({ call, args, sdk }: ProbeRequest): unknown[] {
  return [call, args, sdk.release.version];
}

/** Editors trim the ends of lines and files on saving, which is not an edit. */
function bodyDigest(body: string): string {
  return digestOf(body.replace(/[ \t]+$/gm, '').trim());
}
