// Prints the closing line of a CI run from Vitest's JSON report.
import { readFileSync } from 'node:fs';
import process from 'node:process';

const { numPassedTests, numFailedTests, testResults } = JSON.parse(readFileSync(process.argv[2]));
// A file that fails to load, or in a hook, has no failed test of its own.
const brokenFiles = testResults.filter(
  ({ status, assertionResults }) =>
    status === 'failed' && assertionResults.every((test) => test.status !== 'failed'),
);
process.stdout.write(`${numPassedTests} passed, ${numFailedTests + brokenFiles.length} failed\n`);
