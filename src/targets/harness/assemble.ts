import { existsSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DpcError } from '../../common/errors.js';
import { OTHER_PACKAGE } from '../../model/names/other-package.js';
import { sha256OfFile } from '../../toolchain/cache.js';
import { causeOf } from '../../toolchain/gradle.js';
import { showProgress } from '../../toolchain/progress.js';
import { PLAN_FORMAT, type Apk, type BundlePlan, type PlannedTest } from './plan.js';
import type { Work } from './plan-tests.js';
import { apkFile } from './probe-apps.js';
import { withProject, type Project } from './project.js';
import { DRIVER_PACKAGE, INSTRUMENTATION, TEST_PACKAGE } from './protocol.js';
import { generatedFiles } from './sources.js';
import { stepsFault } from './steps.js';

/** Has Gradle build the APKs, puts them in the folder, and gives their plan. */
export async function assemble(work: Work, folder: string): Promise<BundlePlan> {
  const tests = await withProject(async (project) => {
    showProgress(`building ${work.cases.length} cases for a device with Gradle`);
    const { cases } = await build(project, work);
    await cp(join(project.folder, 'driver/build/bundle'), folder, { recursive: true });
    return cases.map(({ test }) => test);
  });
  const describe = async (file: string, packageName: string): Promise<Apk> => ({
    file,
    packageName,
    digest: `sha256:${await sha256OfFile(join(folder, file))}`,
  });
  const made = work.orders.filter(({ name }) => existsSync(join(folder, apkFile(name))));
  return {
    format: PLAN_FORMAT,
    instrumentation: INSTRUMENTATION,
    driver: {
      app: await describe('driver.apk', DRIVER_PACKAGE),
      test: await describe('driver-test.apk', TEST_PACKAGE),
    },
    otherApp: await describe(apkFile('bystander'), OTHER_PACKAGE),
    probeApps: await Promise.all(
      made.map(({ name, packageName }) => describe(apkFile(name), packageName)),
    ),
    tests: await Promise.all(tests.map((test) => withManifestFault(test, folder))),
  };
}

/** Steps that do not compile are left out of another try, so that they fail only their own cases. */
async function build(project: Project, work: Work): Promise<Work> {
  const run = await project.build(generatedFiles(work), [':driver:bundleApks']);
  if (!run.failed) return work;
  const cases = work.cases.map((one) => {
    const fault = one.steps && stepsFault(one.steps, run.output);
    return fault ? { ...one, steps: undefined, test: { ...one.test, fault } } : one;
  });
  if (cases.some((one, index) => one !== work.cases[index]))
    return build(project, { ...work, cases });
  throw new DpcError(
    'BUILD_FAILED',
    `Gradle could not build the harness: ${causeOf(run)}\n` +
      `To see all of its output, run "gradlew bundleApks" in ${project.folder}.`,
  );
}

async function withManifestFault(test: PlannedTest, folder: string): Promise<PlannedTest> {
  const refusal = [test.app, test.control ?? test.app]
    .flatMap((app) => [app, ...Object.values(app.others ?? {})])
    .flatMap(({ apks }) => apks.map((apk) => join(folder, apk.replace(/apk$/, 'error'))))
    .find((file) => existsSync(file));
  return refusal ? { ...test, fault: await readFile(refusal, 'utf8') } : test;
}
