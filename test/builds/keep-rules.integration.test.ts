import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readZip } from '../../src/sdk/index/read-zip.js';
import { fetchFramework } from '../../src/sdk/releases.js';
import { hostRelease } from '../../src/targets/host/host-build.js';
import { KEEP_RULES } from '../../src/targets/host/keep-rules.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { THOROUGH } from '../targets/host/levels.js';

const PATCHES = 'android-harness/host/src/main/java/dpc/host/bytecode/Patches.java';

test.each(THOROUGH ? [33, 34, 35, 36] : [33])(
  "R8's rules keep every method of API %i's services that the host replaces or watches",
  async (level) => {
    const source = readFileSync(join(PACKAGE_ROOT, PATCHES), 'utf8');
    const patches = [...source.matchAll(/"([\w$]+)#([\w<>]+)"/g)];
    const patchesOf = (file: string) =>
      patches.filter(([, owner]) => file.endsWith(`/${owner}.class`));
    const isPatched = (file: string) =>
      file.startsWith('com/android/server/') && patchesOf(file).length > 0;
    const needed = [];
    const stock = await fetchFramework(hostRelease(level));
    for await (const { name, content } of readZip(stock, isPatched)) {
      const type = name.replace('.class', '').replaceAll('/', '.');
      const methods = patchesOf(name).map(([, , method]) => method);
      needed.push(...methods.filter((one) => content.includes(one)).map((one) => [type, one]));
    }
    const rules = readFileSync(KEEP_RULES, 'utf8').split('\n');
    const unkept = needed.filter(
      ([type, method]) =>
        !rules.some((rule) => rule.includes(` ${type} {`) && rule.includes(` ${method}(...);`)),
    );
    expect([needed.length > 20, unkept]).toEqual([true, []]);
  },
);
