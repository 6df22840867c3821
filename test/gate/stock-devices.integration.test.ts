// The shipped findings for devices, against what AOSP's source says that a device answers.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSpecFile } from '../../src/files/spec-file.js';
import { readBaseline, STOCK_BASELINE } from '../../src/gate/baseline-file.js';
import { openGate } from '../../src/gate/project-gate.js';
import { recordBaseline } from '../../src/gate/record-baseline.js';
import { runExperiment } from '../../src/run/experiment.js';
import { planSpec } from '../../src/run/plan.js';
import { questionOf } from '../../src/run/question.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { observed, SEEDS, threw } from '../support/observations.js';

const heard = (name, ...args) => ({ callbacks: [{ name, args }] });
const THING = { type: 'a.Thing', fields: { name: 'one' } };
const REFUSED = threw('java.lang.SecurityException');
const GRANTED = { returned: '00101', effects: [{ kind: 'foreground-service', detail: '' }] };
/** By the call's name: what the restricted app may get, and what its control gets. */
const ANSWERS: [RegExp, object[], object][] = [
  [/requestCellInfoUpdate/, [REFUSED], heard('onCellInfo', [THING])],
  [/getOperatorNumeric/, [{ returned: '00101' }], GRANTED],
  [/startForeground/, [REFUSED], GRANTED],
  [
    /requestDeviceInfo/,
    [heard('onDeviceInfoAvailable', null)],
    heard('onDeviceInfoAvailable', THING),
  ],
  [/requestGroupInfo/, [heard('onGroupInfoAvailable', null)], heard('onGroupInfoAvailable', THING)],
  [/requestPeers/, [heard('onPeersAvailable', [])], heard('onPeersAvailable', [THING])],
  [/WifiP2pManager/, [heard('onFailure', 0)], heard('onSuccess')],
  [/startRanging.*allowed/, [REFUSED], heard('onRangingResults', [THING])],
  [
    /startRanging/,
    [heard('onRangingResults', [THING]), heard('onRangingFailure', 1)],
    heard('onRangingFailure', 1),
  ],
];

const { builds } = (await readBaseline(join(PACKAGE_ROOT, STOCK_BASELINE))).data;
const { gate } = await openGate({ root: PACKAGE_ROOT, strict: false });
const plans = {};
const expected = builds
  .filter(({ kind }) => kind === 'device')
  .flatMap(({ apiLevel, accepted }) => accepted.map((one) => ({ ...one, apiLevel })));

test.for(expected)('$case is known on a device, and excuses nothing else', async (one) => {
  const { sdk, cases } = await (plans[one.spec] ??= readSpecFile(join(PACKAGE_ROOT, one.spec)).then(
    planSpec,
  ));
  const planned = cases.find(({ written }) => written.name === one.case);
  const { call } = planned.written;
  const [, answers, control] = ANSWERS.find(([pattern]) => pattern.test(`${call} ${one.case}`));
  const assess = async (answer, changes = {}) => {
    const runs = { trial: observed(answer), control: observed(control) };
    const lease = { run: async () => runs, redact: (run) => run };
    const run = await runExperiment(lease, { ...planned, question: questionOf(sdk, planned) });
    const build = { kind: 'device', apiLevel: one.apiLevel + 1, product: 'any', ...changes };
    return gate.assess({ ...run, spec: one.spec, name: one.case, call, build });
  };
  for (const answer of answers) {
    expect(await assess(answer)).toMatchObject({
      standing: 'known',
      standingReason: expect.stringContaining('not yet seen'),
    });
    const { text } = recordBaseline(
      undefined,
      { cases: [await assess(answer)] },
      { now: new Date() },
    );
    expect(text).toMatch(/reason: .As on stock Android: (?!.*not yet seen)/);
    const others = [
      await assess({ ...answer, ...threw('java.lang.IllegalStateException') }),
      await assess({ ...answer, callbacks: [{ name: 'onLeak', args: [SEEDS.serial] }] }),
      await assess(answer, { kind: 'host', overlays: [{}] }),
      await assess(answer, { apiLevel: one.apiLevel - 1 }),
    ];
    expect(others.map(({ standing }) => standing)).not.toContain('known');
  }
});
