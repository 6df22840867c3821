import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildRuntime } from '../../../../src/targets/host/runtime.js';
import { compileJava } from '../../../../src/toolchain/jdk.js';
import { DEX_TOOLS, dex, jar, runDexTool } from '../../../support/dex.js';
import { THOROUGH } from '../levels.js';

let folder: string;
let original: string;
let dexed: string;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dpc-test-'));
  original = await compile('Meanings', []);
  dexed = await dex(original, join(folder, 'release.jar'), ['--release']);
});
afterAll(() => rm(folder, { recursive: true }));

async function compile(name: string, libraries: string[]) {
  const output = join(folder, name);
  const sources = [join(DEX_TOOLS, `${name}.java`)];
  const flags = ['--release', '17'];
  expect(await compileJava({ sources, classPath: libraries, output, flags })).toBeUndefined();
  for (const library of libraries) await jar(['xf', library, 'org'], output);
  await jar(['cf', `${output}.jar`, '-C', output, '.']);
  return `${output}.jar`;
}

async function differences(translated: string) {
  const lines = await runDexTool('Compare', ['Meanings', original, translated]);
  expect(Number(lines.pop())).toBeGreaterThanOrEqual(4000);
  return lines;
}

test('code that has been through dex ends every call as the original does', async () => {
  expect(await differences(dexed)).toEqual([]);
});

describe.runIf(THOROUGH)('with DPC_TEST_ALL_LEVELS', () => {
  test.each([
    ['for debugging', ['--debug'], []],
    ['as a container', ['--release'], ['-Dcom.android.tools.r8.dexContainerExperiment=1']],
  ])('so does code that was dexed %s', async (name, flags, jvmFlags) => {
    const variant = await dex(original, join(folder, `${name}.jar`), flags, 'D8', jvmFlags);
    expect(await differences(variant)).toEqual([]);
  });

  test('so does invoke-custom, and a private member stays private, as on a device', async () => {
    const variant = await dex(original, join(folder, 'sugared.jar'), ['--no-desugaring']);
    expect(await differences(variant)).toEqual([
      expect.stringMatching(/^nestmates\[]: java.lang.IllegalAccessError/),
    ]);
  });

  test('so does a whole library that R8 has optimised', async () => {
    const asm = (await buildRuntime()).classPath
      .split(delimiter)
      .filter((path) => /asm-[^/]*jar$/.test(path));
    const library = await compile('UsesLibrary', asm);
    const rules = join(folder, 'rules.pro');
    await writeFile(
      rules,
      '-dontobfuscate\n-allowaccessmodification\n-keep class UsesLibrary { public *; }',
    );
    const optimised = await dex(
      library,
      join(folder, 'r8.jar'),
      ['--release', '--pg-conf', rules],
      'R8',
    );
    // R8 inlines constructors, which a JVM runs and its verifier refuses. The host has that off too.
    const unverified = ['-XX:+UnlockDiagnosticVMOptions', '-XX:-BytecodeVerificationRemote'];
    expect(await runDexTool('Compare', ['UsesLibrary', library, optimised], unverified)).toEqual([
      '8',
    ]);
  });

  test('a method that cannot be translated throws when it is called, and no other changes', async () => {
    const spoilt = join(folder, 'spoilt.jar');
    await runDexTool('Spoil', [dexed, 'place', spoilt]);
    const refusal = 'Meanings#place cannot be translated from dex: it uses a number as a reference';
    expect(await differences(spoilt)).toEqual([
      refusal,
      expect.stringContaining(`place[]: dpc.host.kernel.RigError: ${refusal}, not`),
    ]);
  });

  test.each([
    [
      'classes.dex',
      (code: Buffer) => code.fill(0, 2000, 2100),
      /classes.dex is damaged: the checksum/,
    ],
    ['classes.dex', (code: Buffer) => code.subarray(0, 5000), /classes.dex is damaged/],
    ['classes2.dex', (code: Buffer) => code, /later dex files, but no classes.dex/],
  ])('a jar with a bad %s is refused whole (%#)', async (name, damage, message) => {
    await jar(['xf', dexed, 'classes.dex'], folder);
    await writeFile(join(folder, name), damage(await readFile(join(folder, 'classes.dex'))));
    await jar(['cf', 'damaged.jar', name], folder);
    await expect(runDexTool('TranslateAll', [join(folder, 'damaged.jar')])).rejects.toThrow(
      message,
    );
  });
});
