// DopCheck's Table 7, for the synthesizer and for the model that DPC_MODEL names, if any.
// DPC_BENCH_SAMPLE limits the model to the first so many APIs, whose order is a fixed shuffle.
import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProbeChecker } from '../src/generate/checks/probe-checker.js';
import { generateProbe } from '../src/generate/generate-probe.js';
import type { Generator } from '../src/generate/generator.js';
import { Chat } from '../src/generate/llm/chat.js';
import { createModelGenerator } from '../src/generate/llm/model-generator.js';
import type { ProbeRequest } from '../src/generate/request.js';
import { synthesizer } from '../src/generate/synth/synthesizer.js';
import { modelOf, resolveSettings } from '../src/run/settings.js';
import { cacheRoot } from '../src/toolchain/cache.js';
import { namedApis, PAGES } from './generate-apis.js';

const KINDS = ['static', 'abstract', 'single instance', 'multi-instance'] as const;
const RESULTS = ['valid', 'not executable', 'off target', 'other check'] as const;

interface Row {
  kind: (typeof KINDS)[number];
  result: (typeof RESULTS)[number];
  seconds: number;
}

/** At temperature 0, the first answer of a run with repair is the answer of a run without. */
interface Tries {
  first: Row;
  last: Row;
}

export async function run(): Promise<void> {
  const named = await namedApis();
  if (!named) return console.log(`Skipped: the documentation pages are not in ${PAGES}.`);
  const { requests, leftOut } = named;
  console.log(`${requests.length} methods; ${leftOut.length} more are not public in the SDK.`);
  const model = modelOf(resolveSettings({}, '.'));
  if (!model) {
    printTable(
      'synthesizer (aims: 98%, none off target, 0.2 s)',
      await tryAll(requests, synthesizer),
    );
    return console.log('\nNo model was run: DPC_MODEL is not set. GPT-4 has never been run here.');
  }
  const sample = requests.slice(0, Number(process.env.DPC_BENCH_SAMPLE) || undefined);
  const chat = new Chat({ ...model, tokenBudget: Infinity });
  const tries = await tryAll(sample, createModelGenerator(chat));
  printTable(`${model.name}, no repair`, tries, 'first');
  printTable(`${model.name}, with repair (${chat.tokensUsed} tokens)`, tries);
}

/** One at a time, with no probe in the cache. The compiler's start is in the first one's time. */
export async function tryAll(requests: ProbeRequest[], generator: Generator): Promise<Tries[]> {
  const [cache, folder] = [cacheRoot(), await mkdtemp(join(tmpdir(), 'dpc-bench-'))];
  await symlink(join(cache, 'jars'), join(folder, 'jars'), 'junction');
  process.env.DPC_CACHE = folder;
  const checker = new ProbeChecker();
  try {
    const tries = [];
    for (const request of requests) tries.push(await tryOne(request, generator, checker));
    return tries;
  } finally {
    await checker.close();
    process.env.DPC_CACHE = cache;
    await rm(folder, { recursive: true });
  }
}

async function tryOne(
  request: ProbeRequest,
  generator: Generator,
  checker: ProbeChecker,
): Promise<Tries> {
  const start = performance.now();
  const kind = kindOf(request);
  const row = (result: Row['result']): Row => ({
    kind,
    result,
    seconds: (performance.now() - start) / 1000,
  });
  const rows: Row[] = [];
  const generation = await generateProbe(request, [generator], {
    async check(...args) {
      const checked = await checker.check(...args);
      rows.push(row(resultOf(checked.problem)));
      return checked;
    },
  });
  const last = row(rows.at(-1)?.result ?? 'not executable');
  const said = generation.probe ? '' : `: ${generation.reason.replace(/\s+/g, ' ').slice(0, 240)}`;
  if (generator !== synthesizer || said) {
    const results = rows.map(({ result }) => result).join(', ') || 'no draft';
    console.error(`${request.call} [${kind}; ${results}; ${last.seconds.toFixed(1)} s]${said}`);
  }
  return { first: rows[0] ?? last, last };
}

function resultOf(problem: string | undefined): Row['result'] {
  if (problem === undefined) return 'valid';
  if (problem.startsWith('It does not compile')) return 'not executable';
  return /^It must call .*, but it calls/.test(problem) ? 'off target' : 'other check';
}

/** The paper's multi-instance methods need another object than their receiver. */
function kindOf({ method }: ProbeRequest): Row['kind'] {
  if (method.isStatic) return 'static';
  if (method.isAbstract) return 'abstract';
  const takesObject = method.parameters.some(({ type }) => /^(?!java\.lang\.).*\./.test(type));
  return takesObject ? 'multi-instance' : 'single instance';
}

export function printTable(title: string, tries: Tries[], which: keyof Tries = 'last'): void {
  const rows = tries.map((one) => one[which]);
  const line = (name: string, own: Row[]): string => {
    const counts = RESULTS.map((wanted) => own.filter(({ result }) => result === wanted).length);
    const rate = `${((100 * counts[0]!) / own.length).toFixed(1)}%`;
    const seconds = own.reduce((sum, one) => sum + one.seconds, 0) / own.length;
    return `| ${[name, own.length, ...counts, rate, seconds.toFixed(2)].join(' | ')} |`;
  };
  console.log(`\n${title}; load average ${loadavg()[1]?.toFixed(1)}`);
  console.log(`| ${['kind', 'APIs', ...RESULTS, 'rate', 'seconds'].join(' | ')} |`);
  for (const kind of KINDS) {
    const own = rows.filter((row) => row.kind === kind);
    if (own.length > 0) console.log(line(kind, own));
  }
  console.log(line('all', rows));
}
