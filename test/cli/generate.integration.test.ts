import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { generateCommand } from '../../src/cli/generate.js';
import { scratchFolder, serveModel, useEmptyProbeCache } from '../generate/support.js';

useEmptyProbeCache(10);
beforeEach(() => {
  vi.stubEnv('DPC_MODEL', '');
});
afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

const SERIAL = 'android.os.Build#getSerial()';
const SPEC = `dpc: 1
title: Serial
release: 10
cases:
  - { name: one, call: '${SERIAL}', expect: { allowed: true }, needs: [lab] }
  - { name: two, call: '${SERIAL}', expect: { allowed: true } }
  - { name: gone, call: 'android.os.Build#gone()', expect: { absent: true } }
`;

async function generate(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await generateCommand().parseAsync(args, { from: 'user' });
  return log.mock.lastCall[0];
}

test("writes the probes of a folder's specs, and then keeps them", async () => {
  const folder = await scratchFolder();
  await mkdir(join(folder, 'android10'));
  await writeFile(join(folder, 'android10/serial.dpc.yaml'), SPEC);
  const { probes } = JSON.parse(await generate(folder, '--json'));
  expect(probes).toMatchObject([{ api: SERIAL, valid: true, generator: 'synth', attempts: 1 }]);
  expect(await readFile(probes[0].path, 'utf8')).toBe(probes[0].source);
  expect(await generate(folder)).toMatch(/^kept .*\.java \(synth\)\n1 valid, 0 invalid$/);
  expect(process.exitCode).toBeUndefined();
});

test('an unknown API is a finding, and the others are still made', async () => {
  const apis = ['--api', 'android.os.Build#getSeral()', '--api', SERIAL];
  const { probes } = JSON.parse(await generate(...apis, '--release', '10', '--json'));
  expect(probes).toMatchObject([
    { valid: false, reason: expect.stringContaining('Did you mean getSerial?') },
    { valid: true },
  ]);
  expect(process.exitCode).toBe(1);
});

test('--generator llm does not fall back on the synthesizer', async () => {
  const { model } = await serveModel('Build.getRadioVersion();');
  vi.stubEnv('DPC_MODEL', model.name);
  vi.stubEnv('OPENAI_BASE_URL', model.baseUrl);
  vi.stubEnv('OPENAI_API_KEY', model.apiKey);
  const output = await generate('--api', SERIAL, '--release', '10', '--generator', 'llm', '--json');
  expect(JSON.parse(output).probes).toMatchObject([
    { valid: false, generator: 'llm', attempts: 3 },
  ]);
});

test.each([
  [[], /Name a spec/],
  [['no-such.dpc.yaml'], /no file or folder no-such/],
  [['--api', 'getSerial'], /not a signature/],
  [['--api', SERIAL, '--release', '29'], /API level: write 10/],
  [['--api', SERIAL, '--generator', 'llm'], /Set DPC_MODEL/],
])('cannot do the job with %j', async (args, message) => {
  await expect(generate(...args)).rejects.toThrow(message);
});
