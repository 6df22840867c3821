import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { SUBJECTS, writeYear } from './watch-logs.js';

const DPC = join(PACKAGE_ROOT, 'dist/cli/main.js');
/** Has the command itself tell what it used, since sampling would miss its peak. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => {
    const io = existsSync('/proc/self/io') ? readFileSync('/proc/self/io', 'utf8') : '';
    writeSync(3, JSON.stringify({ ...process.resourceUsage(), read: /rchar: (\\d+)/.exec(io)?.[1] }));
  });`)}`;

/** A synthetic year of daily runs for the paper's subjects: its diff, and one pass more. */
export async function run(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  const [ours = '', papers = ''] = ['ours', 'papers'].map((name) => join(folder, name));
  // A synthetic Graph API, on which every edge is empty. Like a Page, /me has no permissions.
  const graph = createServer((request, response) => {
    void text(request).then((body) => {
      const batch = JSON.parse(new URLSearchParams(body).get('batch') ?? '0') as unknown[] | 0;
      const answers = batch && batch.map(() => ({ code: 200, body: '{"data":[]}' }));
      const me = request.url?.endsWith('/permissions') ? { error: { code: 100 } } : { id: '1' };
      response.end(JSON.stringify(answers || me));
    });
  });
  try {
    await Promise.all([
      mkdir(ours),
      mkdir(papers),
      once(graph.listen(0, '127.0.0.1'), 'listening'),
    ]);
    const { megabytes, changes } = await writeYear(ours, papers);
    console.log(
      `${SUBJECTS.length} subjects, ${changes} changes, ${megabytes.toFixed(0)} MB of log.`,
    );
    console.log('The budget of a diff is 10 s and 300 MB.');
    await report('diff', ['diff', ours]);
    await report('diff --json', ['diff', ours, '--json']);
    await report("diff of the paper's format", ['diff', papers, '--format', 'paper']);
    await report('timeline', ['timeline', ours, '--out', join(folder, 'pages')]);

    const file = join(folder, 'year.watch.yaml');
    const baseUrl = `http://127.0.0.1:${(graph.address() as AddressInfo).port}`;
    const observers = { friend: { tokenEnv: 'BENCH_TOKEN' } };
    const watch = {
      watch: 1,
      system: 'facebook',
      baseUrl,
      subjects: SUBJECTS,
      observers,
      log: ours,
    };
    await writeFile(file, JSON.stringify(watch));
    await report('a pass without checkpoints', ['run', file]);
    await report('the next pass', ['run', file]);
  } finally {
    graph.close();
    await rm(folder, { recursive: true });
  }
}

async function report(name: string, args: string[]): Promise<void> {
  const result = await execa(process.execPath, ['--import', PROBE, DPC, 'watch', ...args], {
    env: { BENCH_TOKEN: 'token', DPC_WATCH_KEY: 'the key of the benchmark' },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    reject: false,
  });
  if (result.exitCode !== 0 && result.exitCode !== 1) throw new Error(result.stderr);
  const usage = JSON.parse(String(result.stdio[3])) as NodeJS.ResourceUsage & { read?: string };
  const figures = [
    `${(result.durationMs / 1000).toFixed(1)} s`,
    `${((usage.userCPUTime + usage.systemCPUTime) / 1e6).toFixed(1)} s of CPU`,
    `${((usage.maxRSS * 1024) / 1e6).toFixed(0)} MB of memory`,
    `${(Number(usage.read) / 1e6).toFixed(0)} MB read`,
  ];
  console.log(`${name.padEnd(28)}${figures.join(', ')}`);
}
