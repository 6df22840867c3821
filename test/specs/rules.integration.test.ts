import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { THOROUGH } from '../targets/host/levels.js';

const SPEC = `dpc: 1
title: Rules of every kind
release: 13
cases:
  - name: aidl
    call: com.android.internal.telephony.IPhoneSubInfo#getIccSerialNumberForSubscriber(int,java.lang.String,java.lang.String)
    uses: [hidden-api]
    app: { granted: [READ_PHONE_STATE], args: { subId: 1 } }
    seed: iccid
    expect: { withheld: true }
    control: { granted: [READ_PRIVILEGED_PHONE_STATE] }
  - name: bad
    call: android.os.Build#getCereal()
    expect: { allowed: true }
  - name: listener
    call: android.telephony.TelephonyManager#registerTelephonyCallback(java.util.concurrent.Executor,android.telephony.TelephonyCallback)
    app: { args: { callback: android.telephony.TelephonyCallback$CallStateListener } }
    expect: { withheld: true }
    control: { granted: [READ_PHONE_STATE] }
  - name: switch
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION], before: [{ location: false }] }
    expect: { returns: null }
    control: { before: [{ restart: true }] }
  - name: after
    call: android.location.LocationManager#requestLocationUpdates(java.lang.String,long,float,java.util.concurrent.Executor,android.location.LocationListener)
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION], after: [{ revoke: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }] }
    seed: location
    expect: { withheld: true }
    control: { after: [] }
  - name: failed
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: { granted: [INTERNET], before: [{ revoke: [INTERNET] }] }
    expect: { withheld: true }
    control: { granted: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION], before: [] }
  - name: same
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app: { args: { packageName: dpc.bystander } }
    expect: { sameAs: { args: { packageName: dpc.absent } } }
  - name: same but sees
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app: { granted: [QUERY_ALL_PACKAGES], args: { packageName: dpc.bystander } }
    expect: { sameAs: { args: { packageName: dpc.absent } } }
  - name: shared
    call: android.os.Build#getSerial()
    app: { package: com.example.one, granted: [READ_PRIVILEGED_PHONE_STATE] }
    expect: { differsFrom: { package: com.example.two } }
  - name: names
    call: android.os.Build#getSerial()
    app: { package: com.android.lookalike }
    expect: { sameAs: { package: com.example.plain } }
  - name: bare
    call: android.location.LocationManager#addProximityAlert(double,double,float,long,android.app.PendingIntent)
    expect: { throws: SecurityException }
    control: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
  - name: processes
    call: android.app.ActivityManager#getRunningAppProcesses()
    seed: package
    expect: { withheld: true }
    control: { granted: [REAL_GET_TASKS] }
`;

test('hidden calls, comparisons and actions get their verdicts, and a bad case fails alone', async ({
  skip,
}) => {
  skip(!THOROUGH, 'boots several JVMs; set DPC_TEST_ALL_LEVELS');
  const { verdicts, output, cases } = await projectWith({ 'a.dpc.yaml': SPEC }).vitest(['run']);
  expect(verdicts, output).toEqual({
    aidl: 'enforced',
    bad: 'error',
    listener: 'enforced',
    switch: 'enforced',
    after: 'enforced',
    failed: 'inconclusive',
    same: 'enforced',
    'same but sees': 'violated',
    shared: 'violated',
    names: 'enforced',
    bare: 'enforced',
    processes: 'enforced',
  });
  const runOf = (name) => cases.find((one) => one.name === name).trial.outcome;
  expect(runOf('aidl').notes.join()).toContain('hidden-API rules');
  expect(runOf('after').actions.join()).toMatch(/after the call: revoked .* started again/);
  expect(runOf('after').observation.effects).toEqual([]);
});
