import { describe, expect, test } from 'vitest';
import { projectWith } from '../support/project.js';

const CAPS = { NODE_OPTIONS: '--max-old-space-size=384' };
const CAP_MS = 60_000;

const lines = (length, line) => Array.from({ length }, (_, n) => line(n)).join('\n');
const nine = (n) => Array(9).fill(`*a${n}`);
const ALIAS_BOMB = `a0: &a0 []\n${lines(30, (n) => `a${n + 1}: &a${n + 1} [${nine(n)}]`)}`;
const MERGE_BOMB = `a0: &a0 {}\n${lines(30, (n) => `a${n + 1}: &a${n + 1} {<<: [${nine(n)}]}`)}`;
const SPEC = 'dpc: 1\ntitle: t\nrelease: 13\n';

async function refusalOf(files, args) {
  const child = projectWith(files).dpc(args, CAPS);
  const cap = setTimeout(() => child.kill('SIGKILL'), CAP_MS);
  const { exitCode, stderr } = await child.finally(() => clearTimeout(cap));
  expect(exitCode).toBe(2);
  return stderr;
}

describe('under a cap on memory and time', () => {
  test.each([
    ['an alias bomb', ALIAS_BOMB, /:\d+:\d+: Its aliases stand for over 512 KiB/],
    ['a bomb of merge keys', MERGE_BOMB, /:\d+:\d+: Its aliases stand for over 512 KiB/],
    ['too many aliases', `x: &a 1\ncases: [${'*a,'.repeat(330_000)}]`, /:5:\d+: .*10000 anchors/],
    ['deep nesting', `cases: ${'['.repeat(900_000)}`, /:4:\d+: This is nested over 100 deep/],
    ['a million faults', ']'.repeat(1_000_000), /:4:\d+: .* 200000 YAML tokens/],
    ['60,000 unknown keys', lines(60_000, (n) => `k${n}: 1`), /:4:1: Unknown key "k0"/],
  ])('a spec with %s is refused', async (_, body, message) => {
    expect(await refusalOf({ 'a.dpc.yaml': SPEC + body }, ['generate', '.'])).toMatch(message);
  });

  test('a watch file with an alias bomb is refused', async () => {
    const files = { 'a.watch.yaml': `watch: 1\n${ALIAS_BOMB}` };
    expect(await refusalOf(files, ['watch', 'run'])).toMatch(/a.watch.yaml:\d+:\d+: Its aliases/);
  });

  test('a baseline with an alias bomb fails the run', async () => {
    const project = projectWith({
      'a.dpc.yaml': `${SPEC}unobservable: it is\n`,
      'dpc-baseline.yaml': `dpc-baseline: 1\n${ALIAS_BOMB}\nend: true\n`,
    });
    const { exitCode, faults } = await project.vitest(['run'], CAPS);
    expect(exitCode).toBe(1);
    expect(faults.join()).toMatch(/dpc-baseline.yaml:\d+:\d+: Its aliases/);
  });

  test.each([
    [['generate', '/dev/zero'], '1 MiB'],
    [['compile', '/dev/zero', '--release', '13'], '5 MiB'],
    [['parse', '/dev/zero'], '64 MiB'],
  ])('%j refuses an endless input', async (args, limit) => {
    expect(await refusalOf({}, args)).toContain(`over the limit of ${limit}`);
  });
});
