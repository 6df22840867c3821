export const SEEDS = {
  serial: 'SERIAL7F3A9C21',
  iccid: '8901000000000000042',
  location: '48.85837123',
};

export const question = (changes = {}) => ({
  call: 'android.example.Manager#read()',
  expect: { withheld: true },
  byCallback: false,
  returnsVoid: false,
  ...changes,
});

export const threw = (...types) => ({
  returned: undefined,
  thrown: { types, message: 'no', stack: `${types[0]}: no\n\tat a.B.c(B.java:1)` },
});

export const observed = (changes = {}) => ({
  kind: 'observed',
  observation: { reached: true, returned: null, callbacks: [], effects: [], ...changes },
  seeds: SEEDS,
  decidedBy: ['ExampleService#read'],
  notes: [],
});

export const APP = {
  targetSdk: 29,
  granted: ['android.permission.READ_PHONE_STATE'],
  requested: [],
  declared: [],
  state: 'foreground',
  args: {},
  manifest: {},
};

export const caseResult = (changes = {}) => ({
  spec: 'specs/a.dpc.yaml',
  name: 'a case',
  call: 'android.os.Build#getSerial()',
  verdict: 'enforced',
  reason: 'a reason',
  target: 'host:29',
  ...changes,
});
