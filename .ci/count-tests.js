// The Vitest reporter that prints the closing line of a CI run, and fails the run on a skip that
// it does not expect. Vitest's JSON report would not do: it lacks the reasons for skips.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';

export default class CountTests {
  onInit({ config }) {
    this.root = config.root;
  }

  onTestRunEnd(modules, unhandledErrors) {
    const testsThat = (state) => modules.flatMap(({ children }) => [...children.allTests(state)]);
    const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map(testsThat);
    // A file or a suite that fails to load, or in a hook, has no failed test of its own.
    const broken = modules.flatMap((one) => [one, ...one.children.allSuites()]).filter(hasErrors);
    const failures = failed.length + broken.length + unhandledErrors.length;

    const reasons = expectedReasons(this.root);
    const unexpected = [...skipped, ...testsThat('pending')].filter(
      (test) => !isInBrokenSuite(test) && !reasons.some((reason) => reason.test(reasonOf(test))),
    );
    if (unexpected.length > 0) process.exitCode = 1;

    const lines = [
      ...unexpected.map(
        (test) =>
          `Unexpected skip: ${test.module.relativeModuleId} > ${test.fullName}: ${reasonOf(test)}`,
      ),
      `${passed.length} passed, ${failures} failed, ${skipped.length} skipped`,
    ];
    // Vitest may still print while it closes, and the count must come last.
    process.once('exit', () => process.stdout.write(`${lines.join('\n')}\n`));
  }
}

/** A reason counts only where the thing that it names is absent, and .ci/run cannot provide it. */
function expectedReasons(root) {
  const reasons = [];
  if (!existsSync(join(root, '../shared'))) reasons.push(/\.\.\/shared\b/);
  if (!isOnPath('micromamba')) {
    reasons.push(/^needs a real model/, /^DPC_TEST_(GITEA|BLUESKY|NEW_NODE) /);
    if (!isOnPath('gradle')) reasons.push(/^needs Gradle/);
  }
  return reasons;
}

function isOnPath(program) {
  return process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));
}

function reasonOf(test) {
  return test.result().note ?? 'no reason given';
}

function hasErrors(suite) {
  return suite.errors().length > 0;
}

/** Vitest skips the tests of a suite whose `beforeAll` has failed. That is counted as a failure. */
function isInBrokenSuite({ parent }) {
  return parent !== undefined && (hasErrors(parent) || isInBrokenSuite(parent));
}
