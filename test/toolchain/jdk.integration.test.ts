import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { SERIAL_SPEC } from '../support/specs.js';

test('a run without a JDK fails, and names the fix', async () => {
  const project = projectWith({ 'a.dpc.yaml': SERIAL_SPEC });
  const { exitCode, cases } = await project.vitest(['run'], { JAVA_HOME: project.root });
  expect(exitCode).toBe(1);
  expect(cases).toMatchObject([
    { verdict: 'error', reason: expect.stringMatching(/no working javac.*Install JDK 17/) },
  ]);
});
