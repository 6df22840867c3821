export const SERIAL_SPEC = `dpc: 1
title: Device identifiers need a privileged permission
release: 10
cases:
  - name: the serial is refused
    call: android.os.Build#getSerial()
    app: { targetSdk: 29, granted: [READ_PHONE_STATE] }
    expect: { throws: SecurityException }
    control: { granted: [READ_PRIVILEGED_PHONE_STATE] }
`;

/** A spec that the API index judges, with no JVM. Each case takes three lines, from line 5. */
export const absenceSpec = (title, cases) =>
  `dpc: 1\ntitle: ${JSON.stringify(title)}\nrelease: 13\ncases:\n` +
  Object.entries(cases)
    .map(
      ([name, method]) =>
        `  - name: ${JSON.stringify(name)}\n` +
        `    call: android.os.Build#${method}()\n` +
        '    expect: { absent: true }\n',
    )
    .join('');
