import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { openApps } from '../../builds/app-files.js';
import { grantsOf, type PreinstalledApp, readPolicy } from '../../builds/apps.js';
import { readClassPath } from '../../builds/class-path.js';
import { checkClasses, type Classes, describeLacking } from '../../builds/classes.js';
import type { Files } from '../../builds/folder.js';
import { FRAMEWORK_RESOURCES } from '../../builds/layout.js';
import { copyOutput, stampOutput } from '../../builds/output.js';
import { type Properties, readProperties } from '../../builds/properties.js';
import { damaged } from '../../builds/refusal.js';
import { digestOf } from '../../common/digest.js';
import { DpcError } from '../../common/errors.js';
import type { Trial } from '../../model/experiment/trial.js';
import type { BuildOutput } from '../../model/result/build.js';
import { PERMISSION_LISTS } from '../../model/spec/app.js';
import { D8 } from '../../sdk/index/api-levels.js';
import { fetchFramework, type Release } from '../../sdk/releases.js';
import { cached, cacheKey, cacheRoot, sha256OfFile } from '../../toolchain/cache.js';
import { fetchArtifact } from '../../toolchain/maven.js';
import { showProgress } from '../../toolchain/progress.js';
import { cachedWhileUsed } from './eviction.js';
import { KEEP_RULES, requireKept } from './keep-rules.js';
import { readApks, readersOf } from './preinstalled.js';
import { readAndroidsRights } from './rights.js';
import { buildRuntime, type Runtime, runTool } from './runtime.js';

/** Changes with what is kept of a build, and with the checks on it. */
const FORMAT = 3;
const CHANGED = 'changed.txt';
const UNPACKED = 'unpacked-apps';
const FACTS = 'facts.json';
const PLATFORM_CONFIG = 'system/etc/permissions/platform.xml';
/** They describe daemons and storage that the host does not have. */
const OF_THE_DEVICE = /^ro\.(apex\.updatable|crypto\..*|zygote)$/;

interface Facts {
  apiLevel: number;
  product: string | undefined;
  output: Omit<BuildOutput, 'path'>;
  apps: PreinstalledApp[];
}

/** A build's output, checked, with a copy of its files in the cache. */
export interface OwnBuild extends Omit<Facts, 'apps'> {
  output: BuildOutput;
  /** `OwnBuild.java` says what is in it. */
  folder: string;
}

/** The copy lasts until one of the build's files changes, and a later change cannot reach a run. */
export async function readOwnBuild(given: string, releases: Release[]): Promise<OwnBuild> {
  const path = resolve(given);
  const stamp = await stampOutput(path);
  const runtime = await buildRuntime();
  const key = cacheKey(
    FORMAT,
    stamp,
    basename(runtime.classes),
    ...releases.map(({ jar }) => jar.sha256),
  );
  const folder = await cachedWhileUsed('build', key, async (draft) => {
    showProgress(`reading the build in ${path}`);
    await copyOutput(path, join(draft, 'files'), async (apps, paths) => {
      const facts = await examine({ source: path, draft, paths, apps }, releases, runtime);
      await writeFile(join(draft, FACTS), JSON.stringify(facts));
    });
    if ((await stampOutput(path)) !== stamp) {
      throw new DpcError(
        'BUILD_CHANGED',
        `${path} changed while it was read. Let the build finish, and run again.`,
      );
    }
  });
  const facts = JSON.parse(await readFile(join(folder, FACTS), 'utf8')) as Facts;
  await cached(changesFolderOf(facts.output), (draft) =>
    copyFile(join(folder, CHANGED), join(draft, CHANGED)),
  );
  const { apiLevel, product, apps } = facts;
  const readers = readersOf(apps, await readAndroidsRights(apiLevel));
  return { apiLevel, product, output: { path, ...facts.output, readers }, folder };
}

/** Any app can ask for a permission that the build has made normal, so the case's app does. */
export function withOpenedPermissions(trial: Trial, own: OwnBuild | undefined): Trial {
  const { app } = trial;
  const named = PERMISSION_LISTS.flatMap((list) => app[list]);
  const others = Object.entries(own?.output.loosenedPermissions ?? {})
    .filter(([name, level]) => level.startsWith('normal') && !named.includes(name))
    .map(([name]) => name);
  return { ...trial, app: { ...app, declared: [...app.declared, ...others] } };
}

/** The classes that a build has added or changed. Undefined on a machine that has not read it. */
export async function changedClassesOf(output: BuildOutput): Promise<string[] | undefined> {
  const file = join(cacheRoot(), changesFolderOf(output), CHANGED);
  return existsSync(file) ? readLines(file) : undefined;
}

/** It goes by content, so that a result can find it when the build itself has gone. */
function changesFolderOf({ digest, changedClasses }: Facts['output']): string {
  return `host/changed-${cacheKey(digest, changedClasses)}`;
}

async function readLines(file: string): Promise<string[]> {
  return (await readFile(file, 'utf8')).match(/.+/g) ?? [];
}

interface Copy {
  source: string;
  draft: string;
  /** As a device has them. */
  paths: string[];
  apps: Files;
}

async function examine(copy: Copy, releases: Release[], runtime: Runtime): Promise<Facts> {
  const { source, draft, paths } = copy;
  const files = join(draft, 'files');
  const { properties, apiLevel } = await readProperties(files, paths, source);
  const release = releases.find((known) => known.apiLevel === apiLevel);
  if (!release) {
    const levels = releases.map((known) => known.apiLevel).join(', ');
    throw new DpcError(
      'BUILD_LEVEL',
      `${source} is API ${apiLevel}, and the host runs only ${levels}. Test it on a device.`,
    );
  }
  await writeFile(join(draft, 'build.prop'), toJavaProperties(properties));
  await writeFile(
    join(draft, 'class-path.txt'),
    (await readClassPath(files, paths, source)).join('\n'),
  );
  const { classes, stock, loosened, stockChanges } = await survey(copy, release, runtime);
  checkClasses(classes, apiLevel, source);
  const digests = await Promise.all(
    paths.map(async (path) => `${path} ${await sha256OfFile(join(files, path))}`),
  );
  const resources = paths.includes(FRAMEWORK_RESOURCES)
    ? join(files, FRAMEWORK_RESOURCES)
    : await fetchFramework(release);
  const { readable, unreadApps } = await openApps(copy.apps, source, join(draft, UNPACKED));
  const [platform, ...apks] = await readApks(
    new Map([[FRAMEWORK_RESOURCES, resources], ...readable]),
    { source, list: join(draft, 'apps.txt'), apiLevel },
    runtime,
  );
  await rm(join(draft, UNPACKED), { recursive: true, force: true });
  const apps = grantsOf(apks, await readPolicy(files, paths, properties, platform!));
  digests.push(...apks.map((apk) => JSON.stringify(apk)), ...unreadApps);
  const fromStock = [
    ...(paths.includes(FRAMEWORK_RESOURCES) ? [] : [FRAMEWORK_RESOURCES]),
    ...(paths.includes(PLATFORM_CONFIG) ? [] : [PLATFORM_CONFIG]),
    ...(stockChanges > 0 ? [`compatibility changes: ${stockChanges}`] : []),
    ...describeLacking(classes, stock),
  ];
  const output = {
    digest: digestOf(digests.join('\n')),
    fromStock,
    changedClasses: (await readLines(join(draft, CHANGED))).length,
    ...(loosened.length > 0 && { loosenedPermissions: Object.fromEntries(loosened) }),
    ...(unreadApps.length > 0 && { unreadApps }),
    apps: apps.length,
  };
  return { apiLevel, product: properties.get('ro.product.name'), output, apps };
}

interface Survey {
  classes: Classes;
  stock: Set<string>;
  loosened: [permission: string, level: string][];
  /** How many compatibility changes only the stock jar has. */
  stockChanges: number;
}

async function survey(
  { source, draft }: Copy,
  release: Release,
  runtime: Runtime,
): Promise<Survey> {
  const scratch = await mkdtemp(join(draft, 'survey-'));
  const args = [
    draft,
    await fetchFramework(release),
    await fetchArtifact(D8),
    scratch,
    `${release.apiLevel}`,
    KEEP_RULES,
  ];
  const complaints = await runTool(runtime, 'dpc.host.Survey', args, ['-Xmx1g']);
  if (complaints !== undefined) throw damaged(source, complaints);
  const lists = new Map(
    (await readFile(join(scratch, 'survey.txt'), 'utf8')).split('\n').map((line) => {
      const [title = '', ...items] = line.split('\t');
      return [title, items];
    }),
  );
  await rm(scratch, { recursive: true });
  requireKept(source, lists.get('needed members')!, lists.get('lacking members')!);
  const jars = [...lists].filter(([title]) => title.endsWith('.jar'));
  return {
    classes: new Map(jars.map(([jar, names]) => [jar, new Set(names)])),
    stock: new Set(lists.get('stock classes')),
    loosened: lists.get('loosened permissions')!.map((one) => one.split(' ') as [string, string]),
    stockChanges: lists.get('stock changes')!.length,
  };
}

function toJavaProperties(properties: Properties): string {
  const escape = (text: string): string =>
    text.replace(/[^\w.-]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const kept = [...properties].filter(([name]) => !OF_THE_DEVICE.test(name));
  return kept.map((entry) => `\n${entry.map(escape).join('=')}`).join('');
}
