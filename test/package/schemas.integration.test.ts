import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { SERIAL_SPEC } from '../support/specs.js';

const ajv = new Ajv({ strict: false, validateFormats: false });

function faultsIn(name, text) {
  const schema = createRequire(import.meta.url)(`vitest-dpc/${name}.schema.json`);
  const validate = ajv.compile(schema);
  validate(parse(text, { merge: true }));
  return validate.errors ?? [];
}

test.each([
  ['spec', '*.dpc.yaml'],
  ['baseline', '*baseline.yaml'],
  ['watch', '*.watch.yaml'],
])('the %s schema takes every such file that we keep', (name, pattern) => {
  const files = globSync(`{dpc-specs,test/fixtures}/**/${pattern}`, { cwd: PACKAGE_ROOT });
  expect(files).not.toEqual([]);
  for (const file of files) {
    expect(faultsIn(name, readFileSync(join(PACKAGE_ROOT, file), 'utf8')), file).toEqual([]);
  }
});

test('the spec schema knows the keys, at any depth', () => {
  expect(faultsIn('spec', SERIAL_SPEC.replace('targetSdk', 'targetSDK'))).toMatchObject([
    { instancePath: '/cases/0/app', params: { additionalProperty: 'targetSDK' } },
  ]);
});
