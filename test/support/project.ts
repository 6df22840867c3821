import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { folderWith } from './files.js';

const CONFIG = "import { dpc } from 'vitest-dpc';\nexport default { plugins: [dpc()] };\n";
const VITEST = join(PACKAGE_ROOT, 'node_modules/vitest');
/** What would make a child think that it is this run's worker, or change what it tests. */
const INHERITED =
  /^(VITEST|DPC_(?!CACHE)|OPENAI_|CI$|GITHUB_ACTIONS$|FORCE_COLOR$|npm_(package|lifecycle|config_local))/;

export function userEnvironment(env) {
  const inherited = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  return { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env };
}

/** A user's project on disk, with the built package linked into it. */
export function projectWith(files, config = { 'vitest.config.mjs': CONFIG }) {
  const root = folderWith({ ...config, ...files });
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(VITEST, join(root, 'node_modules/vitest'), 'junction');
  symlinkSync(PACKAGE_ROOT, join(root, 'node_modules/vitest-dpc'), 'junction');
  const node = (script, args, env) =>
    execa(process.execPath, [script, ...args], {
      cwd: root,
      env: userEnvironment(env),
      extendEnv: false,
      reject: false,
      all: true,
    });
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const start = (args, env = {}) => node(join(VITEST, 'vitest.mjs'), args, env);
  const results = () =>
    existsSync(join(root, 'reports/results.json')) && JSON.parse(read('reports/results.json'));
  return {
    root,
    read,
    start,
    results,
    dpc: (args, env = {}) => node(join(PACKAGE_ROOT, 'dist/cli/main.js'), args, env),
    async vitest(args, env = {}) {
      const { exitCode, all, stdout } = await start(args, env);
      const { cases = [], faults } = results() || {};
      const verdicts = Object.fromEntries(cases.map(({ name, verdict }) => [name, verdict]));
      return { exitCode, output: all, stdout, cases, faults, verdicts };
    },
  };
}
