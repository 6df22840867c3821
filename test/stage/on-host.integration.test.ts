import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { compileCommand } from '../../src/cli/compile.js';
import { readFolder } from '../../src/compile/specs/folder.js';
import { serveModel } from '../generate/support.js';
import { folderWith } from '../support/files.js';
import { NO_REAL_MODEL, realModel } from '../support/model.js';

const ALARMS = `### Alarms

Without the \`SCHEDULE_EXACT_ALARM\` permission, an app that targets Android 12 gets no exact alarms.
`;
/** True since Android 10. */
const CLIPS = '### Clips\n\nIn Android 12, apps in the background cannot read the clipboard.\n';
const INTENTS =
  '### Blank intents\n\nPending intents that leave their mutability open are history.\n';
const DRAFT = {
  name: 'no flag, no pending intent',
  call: 'android.app.PendingIntent#getActivity(android.content.Context,int,android.content.Intent,int)',
  app: { args: { flags: 0 } },
  expect: { withheld: true },
  control: { args: { flags: 'android.app.PendingIntent#FLAG_IMMUTABLE' } },
};

beforeEach(({ skip }) => {
  skip(!process.env.DPC_TEST_ALL_LEVELS, 'boots several releases: set DPC_TEST_ALL_LEVELS');
});
afterEach(() => {
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

/** Gives a function that compiles a page of these sections for Android 12, always to one folder. */
function compilerOf(sections, model) {
  vi.stubEnv('DPC_MODEL', model.name);
  vi.stubEnv('OPENAI_BASE_URL', model.baseUrl);
  const folder = folderWith({ 'page.md': `## Privacy\n\n${sections.join('\n')}` });
  return async (...options) => {
    const log = vi.spyOn(console, 'log').mockClear().mockReturnValue();
    const args = [join(folder, 'page.md'), '--release', '12', '--out', folder, ...options];
    await compileCommand().parseAsync(args, { from: 'user' });
    return { output: log.mock.calls.join('\n'), specs: await readFolder(folder) };
  };
}

test('writes what the host has proven, and a plain compilation leaves it be', async () => {
  const invented = { ...DRAFT, call: DRAFT.call.replace('getActivity', 'getActivty') };
  const { model, requests } = await serveModel(
    '[]',
    JSON.stringify([invented]),
    JSON.stringify([DRAFT]),
  );
  const compile = compilerOf([ALARMS, CLIPS, INTENTS], model);
  const { output, specs } = await compile('--draft', '--explain');
  expect(specs.map(({ data }) => data.cases)).toMatchObject([
    [{ effect: 'alarm', proof: 'earlier-release', control: { granted: ['SCHEDULE_EXACT_ALARM'] } }],
    [{ ...DRAFT, model: 'scripted', proof: 'earlier-release' }],
  ]);
  expect(output).toMatch(/idle: .*getPrimaryClip.*Android 11 passes it too/);
  expect(requests[2].body.messages.at(-1).content).toContain('getActivity');
  expect((await compile()).specs.map(({ text }) => text)).toEqual(specs.map(({ text }) => text));
});

test('says so, and fails, if the model never answers', async () => {
  const { model } = await serveModel({ status: 404, body: {} });
  const { output } = await compilerOf([INTENTS], model)('--draft');
  expect(output).toMatch(/check DPC_MODEL[^]*The model scripted wrote no case/);
  expect(process.exitCode).toBe(2);
});

test("a real model's answers become marked cases, or a reason", async ({ skip }) => {
  skip(!realModel, NO_REAL_MODEL);
  const { output, specs } = await compilerOf([INTENTS], realModel)('--draft', '--json');
  const { tokens, sections } = JSON.parse(output).drafting;
  expect(tokens).toBeGreaterThan(500);
  expect(specs.flatMap(({ data }) => data.cases)).toEqual(
    Array(sections[0].cases).fill(
      expect.objectContaining({ model: realModel.name, proof: expect.any(String) }),
    ),
  );
});
