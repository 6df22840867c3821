import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeReport } from '../../support/device-report.js';
import { decodeReport, instrumentationArguments } from '../../../src/targets/harness/protocol.js';

const reportWith = (reason) => ({ format: 1, test: 'a.B#c', trial: { kind: 'error', reason } });

test('any text travels on one line', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constant('\nINSTRUMENTATION_STATUS_CODE: 0'),
  );
  const property = fc.property(text, (reason) => {
    const value = encodeReport(reportWith(reason), 'n1');
    expect(value).toMatch(/^n1:[\w+/=]+$/);
    expect(decodeReport(value, 'n1', 'a.B#c')).toEqual(reportWith(reason));
  });
  fc.assert(property);
});

test("another run's, another test's, a cut or a newer report is refused", () => {
  const value = encodeReport(reportWith('why'), 'n1');
  expect(() => decodeReport(value, 'n2', 'a.B#c')).toThrow("lacks this run's nonce");
  expect(() => decodeReport(value, 'n1', 'a.B#d')).toThrow('is that of a.B#c');
  expect(() => decodeReport(value.slice(0, -8), 'n1', 'a.B#c')).toThrow('is damaged');
  const newer = encodeReport({ ...reportWith('why'), format: 2 }, 'n1');
  expect(() => decodeReport(newer, 'n1', 'a.B#c')).toThrow('has another format, at "format"');
});

test('nothing is opted into by default', () => {
  expect(instrumentationArguments({ fixtures: [], disposable: false })).toEqual({});
  expect(instrumentationArguments({ nonce: 'n', fixtures: ['a', 'b'], disposable: true })).toEqual({
    dpcNonce: 'n',
    dpcFixtures: 'a,b',
    dpcDisposable: 'true',
  });
});
