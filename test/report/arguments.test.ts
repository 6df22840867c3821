import { expect, test } from 'vitest';
import { argumentsIn } from '../../src/report/finding.js';

test("a finding shows what the probe passed, and not only what the spec's args give", () => {
  const source = `    String provider = LocationManager.GPS_PROVIDER;
    long minTime = session.longArg("minTime");
    Listener listener = session.keep(new Listener() {
    });
    return () -> {
      manager.request(provider, minTime, listener, context);
      return null;
    };`;
  expect(argumentsIn(source)).toBe(
    'provider = LocationManager.GPS_PROVIDER; minTime = session.longArg("minTime"); ' +
      'listener = session.keep(new Listener()…; context',
  );
  expect(argumentsIn('return () -> Build.getSerial();')).toBe('');
});
