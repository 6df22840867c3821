import { readFile } from 'node:fs/promises';
import type { Trial } from '../src/model/experiment/trial.js';
import { describeBuild } from '../src/targets/host/describe-build.js';
import { readInputs } from '../src/targets/host/host-build.js';
import { Jvm } from '../src/targets/host/jvm.js';
import { type ProbeName, type TestApp, trialOf } from '../test/targets/host/probes.js';

/** Apps in front and behind, ordinary and privileged, with data, effects and refusals. */
const MIX: [ProbeName, TestApp][] = [
  ['paste', {}],
  ['paste', { state: 'background' }],
  ['notify', { granted: ['POST_NOTIFICATIONS'] }],
  ['exactAlarm', {}],
  ['serial', { granted: ['READ_PRIVILEGED_PHONE_STATE'] }],
  ['receive', { args: { flags: 2 } }],
  ['lastLocation', { granted: ['ACCESS_FINE_LOCATION'] }],
  ['packages', {}],
];
const CLOCK_TICKS_A_SECOND = 100;

export function mixedTrial(level: number, index: number): Promise<Trial> {
  const [probe, app] = MIX[index % MIX.length]!;
  return trialOf(probe, { targetSdk: level, ...app });
}

export async function startStock(level: number): Promise<Jvm> {
  return Jvm.start(await describeBuild(level, await readInputs({})));
}

/** What Linux has counted for a process and the children that it has waited for. */
export async function usageOf(pid: number): Promise<{ cpuSeconds: number; peakMegabytes: number }> {
  const fields = (await readFile(`/proc/${pid}/stat`, 'utf8')).split(' ');
  const ticks = fields.slice(13, 17).reduce((sum, field) => sum + Number(field), 0);
  const peak = /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1];
  return { cpuSeconds: ticks / CLOCK_TICKS_A_SECOND, peakMegabytes: (Number(peak) * 1024) / 1e6 };
}
