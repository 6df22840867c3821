// The package as a newcomer meets it: the manual's commands, outside this checkout.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { folderWith } from '../support/files.js';
import { writeWeakenedOverlay } from '../support/weaken.js';
import { startGitea } from '../watch/gitea-server.js';
import { cloneTo, commandsIn, shell, verdictsIn, withReadOnlyModules } from './newcomer.js';

const { DPC_TEST_INSTALL, DPC_TEST_NEW_NODE, DPC_TEST_GITEA } = process.env;
const README = commandsIn('README.md');
// test/builds/gate.integration.test.ts runs the second block, which needs a dexed build.
const [FIRST, , FIND_A_LEAK, INSTALL] = README;
const TASKS = ['gating', 'specs', 'sweep', 'compiling', 'devices', 'monitor'];
const MANUAL = Object.fromEntries(TASKS.map((task) => [task, commandsIn(`docs/${task}.md`)]));
const RUN = 'npx vitest run dpc-specs/android13';
const NOTIFICATIONS = 'dpc-specs/android13/notification-permission';
const RUN_ONE = `npx vitest run ${NOTIFICATIONS}`;
const PAGE = `# Privacy changes in Android 13

## Serial number

Apps must have the \`READ_PRIVILEGED_PHONE_STATE\` permission to call \`Build.getSerial()\`. If your
app doesn't have the permission, a \`SecurityException\` occurs.
`;
const USER_CODE = `import dpc, { dpc as named, type DpcOptions, type Verdict } from 'vitest-dpc';
import type { CaseResult, Results } from 'vitest-dpc';
export const plugins = [dpc(), named({ target: 'host:33' } satisfies DpcOptions)];
export const first = (results: Results): CaseResult | undefined => results.cases[0];
// @ts-expect-error
export const verdict: Verdict = 'passed';
`;
const USE_RARE_PACKAGES = `import { readFileSync } from 'node:fs';
import { ScreenReader } from './node_modules/vitest-dpc/dist/targets/adb/ocr.js';
import { loadPackage } from './node_modules/vitest-dpc/dist/toolchain/npm.js';
const reader = new ScreenReader();
console.log(await reader.read(readFileSync(process.env.CLONE + '/test/fixtures/screens/toast.png')));
await reader.close();
console.log(typeof (await loadPackage('openai')).OpenAI);
`;

let folder, CLONE, project;
/** One spec's verdicts in the clone, which every install must repeat. */
let verdicts;

beforeAll(async () => {
  if (!DPC_TEST_INSTALL) return;
  folder = mkdtempSync(join(tmpdir(), 'dpc-install-'));
  [CLONE, project] = [join(folder, 'clone'), join(folder, 'my gate')];
  await cloneTo(CLONE);
});
afterAll(() => folder && rmSync(folder, { recursive: true, force: true }));
beforeEach(({ skip }) => skip(!DPC_TEST_INSTALL, 'DPC_TEST_INSTALL is not set; .ci/run sets it'));

test('no command of the README or of a task is left out here', () => {
  expect([README, ...Object.values(MANUAL)].map(({ length }) => length)).toEqual([
    4, 1, 2, 1, 1, 1, 1,
  ]);
  expect(MANUAL.sweep).toEqual([FIND_A_LEAK]);
});

test('the first command works with an empty cache, twice at once, and then offline', async () => {
  const [first, second] = FIRST.replace(/ *#.*/g, '').trim().split('\n');
  // The second is what runs this test.
  expect([first, second]).toEqual([`npm ci && ${RUN}`, 'npm ci && npm test']);
  const DPC_CACHE = join(folder, 'empty cache');
  await shell(CLONE, 'npm ci');
  const outputs = await Promise.all([
    shell(CLONE, RUN, { DPC_CACHE }),
    shell(CLONE, RUN_ONE, { DPC_CACHE, DPC_REPORTS: 'other' }),
  ]);
  expect(outputs.join().match(/indexing the API of Android 13/g)).toHaveLength(1);
  verdicts = verdictsIn(CLONE).filter((line) => line.includes(NOTIFICATIONS));
  expect(verdicts).toContainEqual(expect.stringMatching(/^enforced/));
  expect(verdictsIn(CLONE, 'other')).toEqual(verdicts);

  const offline = folderWith({ mvn: 'exit 1', gradle: 'exit 1' });
  await shell(offline, 'chmod +x *');
  await shell(CLONE, RUN_ONE, { DPC_CACHE, PATH: offline + delimiter + process.env.PATH });
  expect(verdictsIn(CLONE)).toEqual(verdicts);
});

test('from a git URL, in a path with spaces, with a read-only node_modules', async () => {
  mkdirSync(project);
  await shell(project, INSTALL, { CLONE });
  await withReadOnlyModules(project, () => shell(project, RUN_ONE));
  expect(verdictsIn(project)).toEqual(verdicts);
});

test("an engineer accepts a build's finding, and gates on the rest", async () => {
  // The specs are the project's own, and it keeps the two that this story needs.
  const ignore = [`${NOTIFICATIONS}.*`, '**/restriction-on-non-resettable-device-identifiers.*'];
  for (const spec of globSync('dpc-specs/**/*.dpc.yaml', { cwd: project, ignore })) {
    rmSync(join(project, spec));
  }
  const SERVICES_JAR = join(folder, 'my services.jar');
  await writeWeakenedOverlay({
    framework: await fetchFramework(requireRelease(13)),
    method: 'com.android.server.notification.PermissionHelper#hasPermission',
    returns: true,
    output: SERVICES_JAR,
  });
  await shell(project, MANUAL.gating[0], { SERVICES_JAR });
  expect(readFileSync(join(project, 'dpc-baseline.yaml'), 'utf8')).toMatch(/violated[^]*Bug 4711/);
  expect(readFileSync(join(project, 'reports/junit.xml'), 'utf8')).toContain('violated, known');

  const leaky = join(folder, 'leaky.jar');
  await writeWeakenedOverlay({
    framework: await fetchFramework(requireRelease(13)),
    method:
      'com.android.internal.telephony.TelephonyPermissions#checkCallingOrSelfReadDeviceIdentifiers',
    returns: true,
    output: leaky,
  });
  const [settings, , , gate] = MANUAL.gating[0].replace(/ *#.*/g, '').split('\n');
  const nextBuild = (jar) =>
    shell(project, `${settings}\n${gate} -t getSerial`, { SERVICES_JAR: jar });
  await expect(nextBuild(leaky)).rejects.toThrow(
    /violated: the restricted app got the seeded serial/,
  );
  await expect(nextBuild('')).rejects.toThrow(/DPC_OVERLAY=: .*empty/);
});

test('a researcher goes from a page to a report', async () => {
  // A researcher has no vendor's jar, and the engineer's baseline fails every run without it.
  rmSync(join(project, 'dpc-baseline.yaml'), { force: true });
  const PAGES = folderWith({ 'privacy.md': PAGE });
  await shell(project, MANUAL.compiling[0], { PAGES });
  expect(verdictsIn(project)).toContainEqual(expect.stringMatching(/^enforced: from-pages/));
});

test('an engineer writes a spec, and proves that it can fail', async () => {
  const [write, verify] = MANUAL.specs;
  await shell(project, write);
  expect(verdictsIn(project)).toEqual([expect.stringMatching(/^enforced: serial/)]);
  expect(await shell(project, verify)).toMatch(/1 of 1/);
});

test('the sweep finds the ICCID', async () => {
  expect(await shell(project, FIND_A_LEAK)).toMatch(
    /getActiveSubscriptionInfoList gives the iccid/,
  );
});

test('with no adb, the doctor says what to install', async () => {
  // An adb in the SDK comes before the one on the PATH, and this one cannot be run.
  const ANDROID_HOME = folderWith({ 'platform-tools/adb': '' });
  const output = await shell(project, MANUAL.devices[0], { ANDROID_HOME });
  expect(output).toMatch(/FAILED.*adb[^]*Fix what has FAILED/);
});

test('a person watches their account, with no JDK', async ({ skip }) => {
  skip(!DPC_TEST_GITEA, 'DPC_TEST_GITEA does not name a Gitea program; .ci/run installs one');
  const { url, call } = await startGitea(DPC_TEST_GITEA);
  await call('pete', 'POST', '/user/repos', { name: 'photos' });
  const env = { GITEA: url, ACCOUNT: 'pete', JAVA_HOME: folder, XDG_CONFIG_HOME: folder };
  expect(await shell(project, MANUAL.monitor[0], env)).toMatch(/repos +1 item/);
});

test('from npm pack, with Vitest 5 and a read-only node_modules', async ({ skip }) => {
  await shell(CLONE, 'npm pack --pack-destination .. && npx publint --strict ../*.tgz');
  skip(!DPC_TEST_NEW_NODE, 'DPC_TEST_NEW_NODE does not name the folder of a Node for Vitest 5');
  const env = { PATH: DPC_TEST_NEW_NODE + delimiter + process.env.PATH };
  const packed = join(folder, 'from a pack');
  mkdirSync(packed);
  await shell(packed, 'npm init --yes && npm install vitest@5 ../*.tgz && npx dpc init', env);
  expect(await withReadOnlyModules(packed, () => shell(packed, RUN_ONE, env))).toContain(
    'RUN  v5.',
  );
  expect(verdictsIn(packed)).toEqual(verdicts);

  const rare = ['openai', 'tesseract.js', '@tesseract.js-data'];
  expect(rare.filter((name) => existsSync(join(packed, 'node_modules', name)))).toEqual([]);
  writeFileSync(join(packed, 'rare.mjs'), USE_RARE_PACKAGES);
  const fetched = { ...env, CLONE, DPC_CACHE: join(folder, 'cache of packages') };
  expect(await shell(packed, 'node rare.mjs', fetched)).toMatch(/Seeds were copied[^]*function/);

  const settings = JSON.parse(readFileSync(join(packed, '.vscode/settings.json'), 'utf8'));
  const files = [...Object.keys(settings['yaml.schemas']), 'node_modules/vitest-dpc/LICENSE'];
  expect(files.filter((file) => !existsSync(join(packed, file)))).toEqual([]);
  writeFileSync(join(packed, 'user.mts'), USER_CODE);
  const tsc = '"$CLONE"/node_modules/.bin/tsc --noEmit --strict --skipLibCheck --module nodenext';
  await shell(packed, `${tsc} user.mts`, { CLONE });
});
