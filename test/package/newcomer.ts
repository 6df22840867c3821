import { cpSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { execa } from 'execa';
import { marked } from 'marked';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { userEnvironment } from '../support/project.js';

const NOT_CLONED = /^(\.git|node_modules|dist|reports)$/;
/** Root may write anywhere, unless it gives up that right. */
const AS_A_USER = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];

/** The blocks of a page of the manual that can be run as they stand. */
export function commandsIn(page) {
  const blocks = marked.lexer(readFileSync(join(PACKAGE_ROOT, page), 'utf8'));
  return blocks.filter(({ lang }) => lang === 'sh').map(({ text }) => text);
}

/** Runs commands as a person would type them, and rejects with the output if one fails. */
export async function shell(cwd, commands, env = {}) {
  const [program, ...args] = [...AS_A_USER, 'bash', '-euc', commands];
  const options = { cwd, env: userEnvironment(env), extendEnv: false, stdin: 'ignore', all: true };
  return (await execa(program, args, options)).all;
}

/** Makes a git repository of the working tree, so that changes not yet committed are tried too. */
export async function cloneTo(folder) {
  const filter = (path) => !NOT_CLONED.test(relative(PACKAGE_ROOT, path));
  cpSync(PACKAGE_ROOT, folder, { recursive: true, filter });
  const commit = 'git -c user.name=test -c user.email=test@example.invalid commit -qm tree';
  await shell(folder, `git init -q && git add -A && ${commit}`);
}

/** Works while the project's node_modules cannot be written to. */
export async function withReadOnlyModules(project, work) {
  await shell(project, 'chmod -R a-w node_modules');
  try {
    await shell(project, 'if touch node_modules/written; then exit 1; fi');
    return await work();
  } finally {
    await shell(project, 'chmod -R u+w node_modules');
  }
}

export function verdictsIn(project, reports = 'reports') {
  const { cases } = JSON.parse(readFileSync(join(project, reports, 'results.json'), 'utf8'));
  return cases.map(({ spec, name, verdict }) => `${verdict}: ${spec}: ${name}`);
}
