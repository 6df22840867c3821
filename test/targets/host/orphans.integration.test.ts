import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { PACKAGE_ROOT } from '../../../src/toolchain/harness.js';
import { folderWith } from '../../support/files.js';
import { THOROUGH } from './levels.js';
import { trialOf } from './probes.js';

const built = (path) => JSON.stringify(pathToFileURL(join(PACKAGE_ROOT, 'dist', path)));
const SCRIPT = `
  import { WarmCompiler } from ${built('generate/java/warm-compiler.js')};
  import { createHostTarget } from ${built('targets/host/host-target.js')};
  void new WarmCompiler().compile({ classPath: [], output: '.', name: 'A', source: 'class A {}' });
  const [rig] = await createHostTarget().rigsFor(29);
  await (await rig.lease()).runTrial(JSON.parse(process.argv[2]));
`;
const PATIENTLY = { timeout: 500_000, interval: 100 };

/** An orphan keeps its process group. A zombie has ended, and waits only for init. */
async function jvmsOf(group) {
  const { stdout } = await execa('ps', ['-A', '-ww', '-o', 'pgid=,stat=,args='], { lines: true });
  return stdout
    .filter((line) => new RegExp(`^\\s*${group}\\s+[^Z\\s]`).test(line))
    .flatMap((line) => /dpc\.host\.Main|CompileServer/.exec(line) ?? [])
    .sort();
}

test.for([
  ['SIGKILL', 'a trial'],
  ['SIGINT', 'the boot'],
  ['SIGKILL', 'the boot'],
  ['SIGINT', 'a trial'],
])('%s during %s leaves no JVM and no folder', async ([signal, stage], context) => {
  const isEveryday = (signal === 'SIGKILL') === (stage === 'a trial');
  context.skip(!THOROUGH && !isEveryday, 'DPC_TEST_ALL_LEVELS is not set');
  const folder = folderWith({ 'run.mjs': SCRIPT });
  const trial = await trialOf('hang', { targetSdk: 29, timeoutMs: 600_000 });
  const node = execa(process.execPath, ['run.mjs', JSON.stringify(trial)], {
    cwd: folder,
    env: { TMPDIR: folder },
    detached: true,
    reject: false,
    stdio: 'ignore',
  });
  const group = node.pid!;
  context.onTestFinished(async () => {
    if ((await jvmsOf(group)).length > 0) process.kill(-group, 'SIGKILL');
  });
  const workFolders = () => readdirSync(folder).filter((name) => name.startsWith('dpc-host-'));
  await vi.waitFor(async () => {
    expect(await jvmsOf(group)).toEqual(['CompileServer', 'dpc.host.Main']);
    const log = readFileSync(join(folder, workFolders()[0], 'android.log'), 'utf8');
    expect(log).toMatch(stage === 'a trial' ? /^hanging$/m : /./);
  }, PATIENTLY);

  // A terminal sends Ctrl-C to the whole group, and a kill reaches Node alone.
  process.kill(signal === 'SIGINT' ? -group : group, signal);
  expect((await node).signal).toBe(signal);
  await expect.poll(() => jvmsOf(group), { timeout: 60_000 }).toEqual([]);
  expect(workFolders()).toEqual([]);
});
