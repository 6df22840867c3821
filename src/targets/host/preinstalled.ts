import { readFile, rm, writeFile } from 'node:fs/promises';
import type { Apk, PreinstalledApp } from '../../builds/apps.js';
import type { Files } from '../../builds/folder.js';
import { damaged } from '../../builds/refusal.js';
import { SEED, SEEDS } from '../../model/experiment/catalogue.js';
import { fullPermissionName, shortPermissionName } from '../../model/names/permission.js';
import type { Reader, Readers } from '../../model/result/build.js';
import type { App } from '../../model/spec/app.js';
import type { Right } from './rights.js';
import { type Runtime, runTool } from './runtime.js';

/** Reads the APKs' manifests and signers. `list` is a path for a temporary file. */
export async function readApks(
  files: Files,
  { source, list, apiLevel }: { source: string; list: string; apiLevel: number },
  runtime: Runtime,
): Promise<Apk[]> {
  await writeFile(list, [...files.values()].join('\n'));
  const complaints = await runTool(runtime, 'dpc.host.image.AppSurvey', [list, `${apiLevel}`]);
  if (complaints !== undefined) throw damaged(source, complaints);
  const lines = (await readFile(list, 'utf8')).split(/\r?\n/);
  await rm(list);
  return [...files.keys()].flatMap((path, index) => {
    const facts = new URLSearchParams(lines[index]);
    const name = facts.get('package');
    if (!name) throw damaged(`${source}: ${path}`, `it is no whole APK (${facts.get('fault')})`);
    // Android takes an app's permissions from its base alone.
    if (facts.has('split')) return [];
    const defines = facts.getAll('defines').map((text) => text.split(' '));
    return {
      path,
      package: name,
      sharedUser: facts.get('sharedUser') ?? undefined,
      targetSdk: Number(facts.get('targetSdk')),
      uses: facts.getAll('uses'),
      defines: Object.fromEntries(defines.map(([level, one]) => [String(one), Number(level)])),
      signers: facts.getAll('signer'),
    };
  });
}

/** Which apps can read each seed. What any app in front can read takes a right beyond that. */
export function readersOf(apps: PreinstalledApp[], rights: Right[]): Readers {
  const sorted = apps.toSorted((a, b) => (a.package < b.package ? -1 : 1));
  const all = [...rights, ...catalogueRights(apps, rights)];
  const seeds = [...new Set(all.map(({ seed }) => seed))];
  const lists = seeds.map((seed) => {
    const own = all.filter((right) => right.seed === seed && (right.granted ?? right.targetBelow));
    return [seed, sorted.flatMap((app) => readerOf(app, own) ?? [])] as const;
  });
  return Object.fromEntries(lists.filter(([, readers]) => readers.length > 0));
}

function readerOf(app: PreinstalledApp, rights: Right[]): Reader | undefined {
  const rightWith = (permissions: string[]): Right | undefined =>
    rights.find(
      ({ granted = [], targetBelow = Infinity }) =>
        app.targetSdk < targetBelow &&
        granted.every((name) => permissions.includes(fullPermissionName(name))),
    );
  const held = rightWith(app.holds);
  const right = held ?? rightWith([...app.holds, ...app.mayGet]);
  if (!right) return undefined;
  const { granted = [], targetBelow } = right;
  const by = [...granted, ...(targetBelow ? [`a target below ${targetBelow}`] : [])].join(' and ');
  return { package: app.package, path: app.path, by, ...(!held && { ifGranted: true }) };
}

/** The host's rights leave out the seeds that it does not sweep. The catalogue knows their permissions. */
function catalogueRights(apps: PreinstalledApp[], rights: Right[]): Right[] {
  const permissions = [...new Set(apps.flatMap(({ holds, mayGet }) => [...holds, ...mayGet]))];
  const bare = { state: 'background', targetSdk: Infinity } as App;
  const guarded = SEEDS.filter((seed) => !SEED[seed].mayBeHeldBy({ ...bare, granted: [] }));
  return guarded
    .filter((seed) => rights.every((right) => right.seed !== seed))
    .flatMap((seed) =>
      permissions
        .filter((name) => SEED[seed].mayBeHeldBy({ ...bare, granted: [name] }))
        .sort()
        .map((name) => ({ seed, granted: [shortPermissionName(name)], source: 'the catalogue' })),
    );
}
