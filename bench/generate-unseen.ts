// The synthesizer on methods from all over the SDK. DPC_BENCH_SEED draws another sample.
import { synthesizer } from '../src/generate/synth/synthesizer.js';
import { sampledApis } from './generate-apis.js';
import { printTable, tryAll } from './generate.js';

const VERSIONS = [10, 13, 16];
const SIZE = 100;

export async function run(): Promise<void> {
  const seed = process.env.DPC_BENCH_SEED ?? '';
  const requests = [];
  for (const version of VERSIONS) requests.push(...(await sampledApis(version, SIZE, seed)));
  const title = `${SIZE} methods each of Android ${VERSIONS.join(', ')} (aim: 95%)`;
  printTable(title, await tryAll(requests, synthesizer));
}
