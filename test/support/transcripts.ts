/** A bundle as `am instrument -r` prints it. */
export function status(code, entries = {}) {
  return `${printed('STATUS', entries)}INSTRUMENTATION_STATUS_CODE: ${code}\n`;
}

export function result(code = -1, entries: object = { stream: '\n\nTime: 1,000.5\n\nOK\n\n' }) {
  return `${printed('RESULT', entries)}INSTRUMENTATION_CODE: ${code}\n`;
}

/** The start and the end of one test. */
export function reported(test, code, entries = {}) {
  const names = { class: 'a.B', current: 1, id: 'AndroidJUnitRunner', numtests: 1, test };
  const { stack = code < 0 && code !== -3 ? 'Oops\n\tat a.B(B.java:1)\n' : undefined, ...rest } =
    entries as { stack?: string };
  return (
    status(1, { ...names, stream: '\na.B:', ...rest }) +
    status(code, { ...names, stream: '.', ...rest, ...(stack && { stack }) })
  );
}

/** A whole run, of tests that end with these codes. */
export function runOf(codes) {
  const tests = codes.map((code, index) =>
    reported(`t${index}`, code, { current: index + 1, numtests: codes.length }),
  );
  const summary = codes.includes(-2) ? 'FAILURES!!!' : 'OK';
  return tests.join('') + result(-1, { stream: `\n\nTime: 1\n\n${summary}\n\n` });
}

function printed(kind, entries) {
  return Object.keys(entries)
    .sort()
    .map((key) => `INSTRUMENTATION_${kind}: ${key}=${entries[key]}\n`)
    .join('');
}

/** One test by its `class#method`, with a bundle of its own between its start and its end. */
export function testRun(id, code, message = {}, stack = 'java.lang.AssertionError') {
  const [className, test] = id.split('#');
  const text = reported(test, code, { class: className, ...(code < 0 && { stack }) });
  return text.replace(/STATUS_CODE: 1\n/, (start) => start + status(2, message));
}
