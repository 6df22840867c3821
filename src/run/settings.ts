import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { z } from 'zod';
import { DpcError } from '../common/errors.js';
import { explainIssues } from '../files/schema-issues.js';
import type { ModelOptions } from '../generate/generator.js';
import { publicNameOf, serialsOf } from './target-name.js';
import { nearMisses } from './variable-faults.js';

/** The plugin's options. The variable named beside each overrides it. */
export interface DpcOptions {
  /** `DPC_TARGET`: `host` (each spec on its own release, the default), `host:30`, `adb` or `adb:SERIAL,…`. */
  target?: string;
  /** `DPC_ADB_SERVERS`: adb servers as `host:port`. Default: the one that adb itself would use. */
  adbServers?: string | string[];
  /** `DPC_FIXTURES`: what the lab has for every device, such as `sim`, or for one: `sim@SERIAL`. */
  fixtures?: string | string[];
  /** `DPC_DISPOSABLE`: allows the cases that affect a device's other apps. */
  disposable?: boolean;
  /** `DPC_FINGERPRINT`: the build under test; any other is refused. */
  fingerprint?: string;
  /** `DPC_BUILD`: a build's output, as a folder, a target-files zip or images. */
  build?: string;
  /** `DPC_FRAMEWORK`: your own `android-all` jar. */
  framework?: string;
  /** `DPC_OVERLAY`, separated like PATH or by commas: jars whose classes go in front of it. */
  overlay?: string | string[];
  /** `DPC_SERVICES`: services of your build's to start, as `CLASS` or `NAME=CLASS`; `-CLASS` leaves one out. */
  services?: string | string[];
  /** `DPC_REVIEWED`: your own reviews of the host's defaults. Default: `dpc-reviewed.yaml`, if it is there. */
  reviewed?: string;
  /** `DPC_REPORTS`: the folder for the reports. Default: `reports`. */
  reports?: string;
  /** `DPC_BASELINE`: its path, or `none`. Default: `dpc-baseline.yaml`, if it is there. */
  baseline?: string;
  /** `DPC_STRICT`: every skip fails the run. */
  strict?: boolean;
  /** `DPC_MODEL`: the model that writes probes. Without one, the synthesizer does. */
  model?: string;
  /** `OPENAI_BASE_URL`: the model's server. */
  baseUrl?: string;
  /** `OPENAI_API_KEY`. */
  apiKey?: string;
  /** `DPC_TOKEN_BUDGET`: the model is asked no more once it has used so many. Default: 1,000,000. */
  tokenBudget?: number;
  /** `DPC_FROZEN`: a missing or stale probe is an error, and is not generated. */
  frozen?: boolean;
  /** `DPC_PROBE_TIMEOUT`: how long one probe may run, in milliseconds. Default: 20,000. */
  probeTimeout?: number;
}

export const VARIABLES: Record<keyof DpcOptions, string> = {
  target: 'DPC_TARGET',
  adbServers: 'DPC_ADB_SERVERS',
  fixtures: 'DPC_FIXTURES',
  disposable: 'DPC_DISPOSABLE',
  fingerprint: 'DPC_FINGERPRINT',
  build: 'DPC_BUILD',
  framework: 'DPC_FRAMEWORK',
  overlay: 'DPC_OVERLAY',
  services: 'DPC_SERVICES',
  reviewed: 'DPC_REVIEWED',
  reports: 'DPC_REPORTS',
  baseline: 'DPC_BASELINE',
  strict: 'DPC_STRICT',
  model: 'DPC_MODEL',
  baseUrl: 'OPENAI_BASE_URL',
  apiKey: 'OPENAI_API_KEY',
  tokenBudget: 'DPC_TOKEN_BUDGET',
  frozen: 'DPC_FROZEN',
  probeTimeout: 'DPC_PROBE_TIMEOUT',
};

const flag = z.union([z.boolean(), z.stringbool()], 'use true or false').default(false);
/** An unset shell variable must not leave stock Android to be tested in the build's name. */
const EMPTY =
  'it is empty, or a part of it is, so this would not test your build. Give it a value, or unset it';
const named = z.string().regex(/\S/, EMPTY);
const paths = z
  .union([
    z.array(z.string()),
    z.string().transform((list) => list.split(new RegExp(`[,${delimiter}]`))),
  ])
  .refine((list) => list.every((path) => named.safeParse(path).success), EMPTY);
/** The settings that say which build is under test. */
const OF_BUILD = ['fingerprint', 'build', 'framework', 'overlay'] as const;
const DEFAULT_REVIEWED = 'dpc-reviewed.yaml';
const OTHER_VARIABLES = ['DPC_CACHE', 'DPC_WATCH_KEY'];

const listOf = (item: RegExp, fix: string): z.ZodType<string[]> =>
  z
    .union([z.array(z.string()), z.string().transform((list) => list.match(/[^,\s]+/g) ?? [])])
    .pipe(z.array(z.string().regex(item, fix)))
    .default([]);

const settingsSchema = z.strictObject({
  target: z
    .string()
    .regex(
      /^(host(:\d+)?|adb(:\s*[^,\s].*)?)$/,
      'use host, host: and an API level, such as host:33, adb, or adb: and serials',
    )
    .default('host'),
  adbServers: listOf(/^\S+:\d+$/, 'write each server as host:port'),
  fixtures: listOf(
    /^[a-z][\w-]*(@\S+)?$/,
    'name each fixture in lower case, such as sim or sim@SERIAL',
  ),
  disposable: flag,
  fingerprint: named.optional(),
  build: named.optional(),
  framework: named.optional(),
  overlay: paths.default([]),
  services: listOf(
    /^(-|[^\s,=]+=)?[\w$]+(\.[\w$]+)*$/,
    'write each service as CLASS, as NAME=CLASS for a binder, or as -CLASS to leave it out',
  ),
  reviewed: z.string().optional(),
  reports: z.string().default('reports'),
  baseline: z.string().optional(),
  strict: flag,
  model: z.string().optional(),
  baseUrl: z.string().optional(),
  apiKey: z.string().optional(),
  tokenBudget: z.coerce.number().int().positive().optional(),
  frozen: flag,
  probeTimeout: z.coerce.number().int().positive().default(20_000),
});

/** The options with their variables applied, and with absolute paths. */
export type Settings = z.infer<typeof settingsSchema> & { root: string };

export function resolveSettings(
  options: DpcOptions,
  root: string,
  env: NodeJS.ProcessEnv = process.env,
  placeOf?: (key: string) => string,
): Settings {
  const misses = nearMisses(env, [...Object.values(VARIABLES), ...OTHER_VARIABLES]);
  if (misses.length > 0) throw new DpcError('SETTING_INVALID', misses.join('\n'));
  // CI systems often define a variable as empty to mean that it is not set.
  const overrides = Object.entries(VARIABLES).filter(([key, variable]) =>
    OF_BUILD.some((one) => one === key) ? env[variable] !== undefined : env[variable],
  );
  const given = Object.fromEntries(overrides.map(([key, variable]) => [key, env[variable]]));
  const parsed = settingsSchema.safeParse({ ...options, ...given }, { reportInput: true });
  if (!parsed.success) {
    const faults = explainIssues(parsed.error.issues, settingsSchema).map(({ keys, message }) => {
      const variable = overrides.find(([key]) => key === keys[0])?.[1];
      if (variable) return `${variable}=${env[variable]}: ${message}`;
      const place = placeOf ? `${placeOf(String(keys[0]))}: ` : '';
      return `${place}The options of dpc(): ${message}`;
    });
    throw new DpcError('SETTING_INVALID', faults.join('\n'));
  }
  const { build, framework, overlay, reports, baseline, reviewed } = parsed.data;
  if (serialsOf(parsed.data.target) && (build || framework || overlay.length > 0)) {
    const fault =
      'A device runs its own build, so DPC_BUILD, DPC_FRAMEWORK and DPC_OVERLAY cannot apply.';
    throw new DpcError('SETTING_INVALID', `${fault} Leave them out, or use DPC_TARGET=host.`);
  }
  if (build && framework) {
    throw new DpcError(
      'SETTING_INVALID',
      'DPC_BUILD and DPC_FRAMEWORK each name a whole build. Give one.',
    );
  }
  return {
    ...parsed.data,
    root,
    build: build && resolve(root, build),
    framework: framework && resolve(root, framework),
    overlay: overlay.map((jar) => resolve(root, jar)),
    reviewed: reviewed
      ? resolve(root, reviewed)
      : [resolve(root, DEFAULT_REVIEWED)].find(existsSync),
    reports: resolve(root, reports),
    baseline: baseline && baseline !== 'none' ? resolve(root, baseline) : baseline,
  };
}

/** The build that the settings name, in words. Undefined if each spec runs on its stock release. */
export function namedBuildOf(settings: Settings): string | undefined {
  const given = OF_BUILD.filter((key) => settings[key]?.length).map((key) => VARIABLES[key]);
  if (settings.target === 'host' && given.length === 0) return undefined;
  return [publicNameOf(settings.target), ...given].join(' with ');
}

export function modelOf({
  model,
  baseUrl,
  apiKey,
  tokenBudget,
}: Settings): ModelOptions | undefined {
  return model ? { name: model, baseUrl, apiKey, tokenBudget } : undefined;
}
