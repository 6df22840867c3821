// Usage: npm run bench [-- NAME...]. Each benchmark prints its figures beside their budgets.
import { cpus, loadavg } from 'node:os';

const BENCHMARKS: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  suite: () => import('./suite.js'),
  speed: () => import('./speed.js'),
  adb: () => import('./adb.js'),
  generate: () => import('./generate.js'),
  'generate-unseen': () => import('./generate-unseen.js'),
  watch: () => import('./watch.js'),
  compile: () => import('./compile.js'),
  'compile-draft': () => import('./compile-draft.js'),
  host: () => import('./host.js'),
  'host-suites': () => import('./host-suites.js'),
  'host-shuffle': () => import('./host-shuffle.js'),
  'host-memory': () => import('./host-memory.js'),
  build: () => import('./build.js'),
  harness: () => import('./harness.js'),
  scale: () => import('./scale.js'),
  sweep: () => import('./sweep.js'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  const load = BENCHMARKS[name];
  if (!load) throw new Error(`No benchmark "${name}". Use: ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(`\n## ${name} (load average ${loadavg()[0]?.toFixed(1)})`);
  await (await load()).run();
}
