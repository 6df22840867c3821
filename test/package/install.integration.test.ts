// The package as a newcomer meets it: the README's commands, outside this checkout.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { folderWith } from '../support/files.js';
import { writeWeakenedOverlay } from '../support/weaken.js';
import { startGitea } from '../watch/gitea-server.js';
import { cloneTo, readmeCommands, shell, verdictsIn, withReadOnlyModules } from './newcomer.js';

const { DPC_TEST_INSTALL, DPC_TEST_NEW_NODE, DPC_TEST_GITEA } = process.env;
const README = readmeCommands();
const RUN = 'npx vitest run dpc-specs/android13';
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

let folder, CLONE, project;
/** Android 13's verdicts in the clone, which every install must repeat. */
let verdicts;

beforeAll(async () => {
  if (!DPC_TEST_INSTALL) return;
  folder = mkdtempSync(join(tmpdir(), 'dpc-install-'));
  [CLONE, project] = [join(folder, 'clone'), join(folder, 'my gate')];
  await cloneTo(CLONE);
});
afterAll(() => folder && rmSync(folder, { recursive: true, force: true }));
beforeEach(({ skip }) => skip(!DPC_TEST_INSTALL, 'DPC_TEST_INSTALL is not set; .ci/run sets it'));

test('no command of the README is left out here', () => {
  expect(Object.keys(README)).toEqual([
    'vitest-dpc',
    'Install',
    'Gate your own build',
    "Test a release's documentation",
    'Watch your own account',
  ]);
});

test('the first command works with an empty cache, twice at once, and then offline', async () => {
  const [first, second] = README['vitest-dpc'].replace(/ *#.*/g, '').trim().split('\n');
  // The second is what runs this test.
  expect([first, second]).toEqual([`npm ci && ${RUN}`, 'npm ci && npm test']);
  const DPC_CACHE = join(folder, 'empty cache');
  await shell(CLONE, 'npm ci');
  const outputs = await Promise.all(
    ['reports', 'other'].map((DPC_REPORTS) => shell(CLONE, RUN, { DPC_CACHE, DPC_REPORTS })),
  );
  expect(outputs.join().match(/fetching org.robolectric:android-all:13/g)).toHaveLength(1);
  verdicts = verdictsIn(CLONE);
  expect(verdicts).toContainEqual(expect.stringMatching(/^enforced/));
  expect(verdictsIn(CLONE, 'other')).toEqual(verdicts);

  const offline = folderWith({ mvn: 'exit 1', gradle: 'exit 1' });
  await shell(offline, 'chmod +x *');
  await shell(CLONE, RUN, { DPC_CACHE, PATH: offline + delimiter + process.env.PATH });
  expect(verdictsIn(CLONE)).toEqual(verdicts);
});

test('from a git URL, in a path with spaces, with a read-only node_modules', async () => {
  mkdirSync(project);
  await shell(project, README.Install, { CLONE });
  await withReadOnlyModules(project, () => shell(project, RUN));
  expect(verdictsIn(project)).toEqual(verdicts);
});

test("an engineer accepts a build's finding, and gates on the rest", async () => {
  const SERVICES_JAR = join(folder, 'my services.jar');
  await writeWeakenedOverlay({
    framework: await fetchFramework(requireRelease(13)),
    method: 'com.android.server.notification.PermissionHelper#hasPermission',
    returns: true,
    output: SERVICES_JAR,
  });
  await shell(project, README['Gate your own build'], { SERVICES_JAR });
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
  const [settings, , , gate] = README['Gate your own build'].replace(/ *#.*/g, '').split('\n');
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
  await shell(project, README["Test a release's documentation"], { PAGES });
  expect(verdictsIn(project)).toContainEqual(expect.stringMatching(/^enforced: from-pages/));
});

test('a person watches their account, with no JDK', async ({ skip }) => {
  skip(!DPC_TEST_GITEA, 'DPC_TEST_GITEA does not name a Gitea program; .ci/run installs one');
  const { url, call } = await startGitea(DPC_TEST_GITEA);
  await call('pete', 'POST', '/user/repos', { name: 'photos' });
  const env = { GITEA: url, ACCOUNT: 'pete', JAVA_HOME: folder, XDG_CONFIG_HOME: folder };
  expect(await shell(project, README['Watch your own account'], env)).toMatch(/repos +1 item/);
});

test('from npm pack, with Vitest 5 and a read-only node_modules', async ({ skip }) => {
  await shell(CLONE, 'npm pack --pack-destination .. && npx publint --strict ../*.tgz');
  skip(!DPC_TEST_NEW_NODE, 'DPC_TEST_NEW_NODE does not name the folder of a Node for Vitest 5');
  const env = { PATH: DPC_TEST_NEW_NODE + delimiter + process.env.PATH };
  const packed = join(folder, 'from a pack');
  mkdirSync(packed);
  await shell(packed, 'npm init --yes && npm install vitest@5 ../*.tgz && npx dpc init', env);
  expect(await withReadOnlyModules(packed, () => shell(packed, RUN, env))).toContain('RUN  v5.');
  expect(verdictsIn(packed)).toEqual(verdicts);

  const settings = JSON.parse(readFileSync(join(packed, '.vscode/settings.json'), 'utf8'));
  const files = [...Object.keys(settings['yaml.schemas']), 'node_modules/vitest-dpc/LICENSE'];
  expect(files.filter((file) => !existsSync(join(packed, file)))).toEqual([]);
  writeFileSync(join(packed, 'user.mts'), USER_CODE);
  const tsc = '"$CLONE"/node_modules/.bin/tsc --noEmit --strict --skipLibCheck --module nodenext';
  await shell(packed, `${tsc} user.mts`, { CLONE });
});
