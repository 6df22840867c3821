import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSpecFile } from '../../src/files/spec-file.js';
import { folderWith } from '../support/files.js';
import { SERIAL_SPEC } from '../support/specs.js';

const read = (content) => readSpecFile(join(folderWith({ 'a.dpc.yaml': content }), 'a.dpc.yaml'));
const faultIn = (content) => read(content).catch((error) => error);

test('reads a spec, and knows where its keys are', async () => {
  const file = await read(SERIAL_SPEC);
  expect(file.data.cases[0].expect).toEqual({ throws: 'SecurityException' });
  expect(file.locate(['cases', 0, 'app', 'granted', 0])).toMatchObject({ line: 7, column: 37 });
});

describe('a fault names its line and its fix', () => {
  test.each([
    ['title:', 'titel:', 2, 'Unknown key "titel". Did you mean title?'],
    ['targetSdk', 'targetSDK', 7, 'Did you mean targetSdk?'],
    ['throws', 'raises', 8, 'The keys here are throws, returns,'],
    ['control:', 'contrl:', 9, 'Did you mean control?'],
    [/ {4}control.*\n/, '', 5, 'this case has no control'],
    [
      'dpc: 1',
      'dpc: 2\nnovelty: true',
      1,
      'has format 2, and this vitest-dpc reads up to 1. Upgrade',
    ],
    ['dpc: 1\n', '', 1, 'dpc is missing. Add it: 1.'],
    ['[READ_PHONE_STATE]', 'READ_PHONE_STATE', 7, 'granted must be a list, such as [A, B]'],
    ['targetSdk: 29', 'state: behind', 7, 'must be foreground or background, not "behind"'],
    ['Build#getSerial()', 'Build.getSerial', 6, 'write one overload as pkg.Class#method('],
    ['{ throws', '{ withheld: true, throws', 8, 'give exactly one of throws,'],
    ['{ throws: SecurityException }', '{}', 8, 'give exactly one of throws,'],
    ['release: 10', 'release: 10\nuntil: 9', 4, 'use 10 or later'],
    ['release: 10', 'release: 10\nrelease: 11', 4, 'The key "release" appears twice'],
    ['title:', 'title: *Device #', 2, 'No anchor &Device comes before'],
    ['app: {', 'app: &a { args: *a,', 7, 'inside its own anchor'],
    ['release: 10', 'release:\u00A010', 3, 'no-break spaces'],
    [/^/, '```yaml\n', 1, 'Remove the ``` lines'],
    ['    call', '\tcall', 6, 'not valid YAML'],
    [/cases:[^]*/, 'cases: []', 4, 'give at least one case'],
    [/ {2}- name[^]*/, '$&$&', 10, 'an earlier case has this name'],
    [/$/, '---\ndpc: 1\n', 10, 'A file holds one spec'],
    [/[^]*/, '', 1, 'This is not a spec'],
  ])('%s to %j', async (from, to, line, message) => {
    const fault = await faultIn(SERIAL_SPEC.replace(from, to));
    expect(fault.message).toContain(message);
    expect(fault.position.line).toBe(line);
  });

  test('several are told at once', async () => {
    const fault = await faultIn(SERIAL_SPEC.replace('title', 'titel').replace('app:', 'ap:'));
    expect(fault.message).toMatch(/"ap"[^]*Also, line 2: Unknown key "titel"/);
  });
});

describe('a spec as people save it', () => {
  const text = SERIAL_SPEC.replace('Device', 'Gerät’s');

  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['a document marker and no last newline', `---\n${text.trimEnd()}`],
  ])('reads the same with %s', async (_, saved) => {
    expect((await read(saved)).data).toEqual((await read(text)).data);
  });

  test('another encoding is named, not misread', async () => {
    const fault = await faultIn(Buffer.from(SERIAL_SPEC.replace('Device', 'Gerät'), 'latin1'));
    expect(fault).toMatchObject({ code: 'FILE_ENCODING', position: { line: 2 } });
  });
});

test('a file over the limit is refused', async () => {
  expect(await faultIn(SERIAL_SPEC + '#'.repeat(2 ** 20))).toMatchObject({
    code: 'FILE_TOO_LARGE',
  });
});

test('anchors and merge keys can be used by every case', async () => {
  const first = SERIAL_SPEC.replace('  - name', '  - &first\n    name');
  const others = Array.from({ length: 1500 }, (_, n) => `  - { <<: *first, name: case ${n} }\n`);
  const { cases } = (await read(first + others.join(''))).data;
  expect(cases[1500]).toEqual({ ...cases[0], name: 'case 1499' });
});
