/** One bundle that the instrumentation sent. */
export type Entries = Map<string, string>;

/** From best to worst: of two reports on one test, the later in this list stands. */
const STATUSES = ['incomplete', 'passed', 'ignored', 'assumption-failed', 'failed'] as const;
export type TestStatus = (typeof STATUSES)[number];

export interface InstrumentedTest {
  class: string;
  name: string;
  status: TestStatus;
  stack?: string;
  /** The bundles that the test sent while it ran. */
  messages: Entries[];
}

export interface Transcript {
  /** Every run is complete, a test passed, and none failed. */
  ok: boolean;
  tests: InstrumentedTest[];
  /** What is wrong with the runs themselves, such as a crash or a cut. */
  faults: string[];
}

const STARTED = 1;
const FINISHED = -1;
/** -1 is the old runner's "error". As the code of a whole run it is the normal one. */
const ENDINGS: Record<number, TestStatus> = {
  0: 'passed',
  [-1]: 'failed',
  [-2]: 'failed',
  [-3]: 'ignored',
  [-4]: 'assumption-failed',
};
/** The runner catches these, and still finishes with the normal code. */
const FATAL = /Fatal exception when running tests|Test run aborted due to unexpected exception/;
const SUMMARY_OF_FAILURES = /^(FAILURES!!!|There (was|were) \d+ (failure|error))/m;

interface Tracked {
  test: InstrumentedTest;
  /** Its number in the run, as the runner counts. */
  current?: string;
  isOpen: boolean;
}

interface Run {
  tests: Tracked[];
  announced: number;
}

/** Turns the bundles of one or more runs into tests, and notes whatever does not add up. */
export class Recorder {
  readonly #tests: InstrumentedTest[] = [];
  readonly #faults = new Set<string>();
  #run?: Run;
  #hasRun = false;

  status(code: number, entries: Entries): void {
    if (code === STARTED && this.#beginsAnotherRun(entries)) this.#endWithoutCode();
    const run = this.#currentRun();
    run.announced ||= Number(firstLine(entries.get('numtests'))) || 0;
    const error = entries.get('Error');
    const ending = ENDINGS[code];
    if (error !== undefined && code < 0) this.fault(error.trim());
    if (code === STARTED && entries.has('test')) this.#start(run, entries);
    else if (ending && isFromRunner(code, entries)) this.#end(run, ending, entries);
    else run.tests.findLast(({ isOpen }) => isOpen)?.test.messages.push(entries);
  }

  result(code: number, entries: Entries): void {
    const { tests, announced } = this.#currentRun();
    this.#run = undefined;
    const stream = entries.get('stream') ?? '';
    const fatal = FATAL.exec(stream);
    const crash = crashIn(entries);
    if (crash) this.fault(crash);
    else if (code !== FINISHED) this.fault(`The run ended with the code ${code}, not -1.`);
    if (fatal) this.fault(stream.slice(fatal.index).split('\n', 2).join(': ').trim());
    else if (SUMMARY_OF_FAILURES.test(stream) && !tests.some(hasFailed)) {
      this.fault('The summary counts a failure that no test reported.');
    }
    const ended = tests.filter(({ test }) => test.status !== 'incomplete').length;
    const expected = Math.max(announced, tests.length);
    if (ended < expected) this.fault(`Only ${ended} of ${expected} tests ended.`);
  }

  /** `am` has given up on the run. */
  abort(message: string): void {
    this.#hasRun = true;
    this.#run = undefined;
    this.fault(message.trim());
  }

  /** These entries never got their code. */
  cut(entries: Entries): void {
    this.#currentRun();
    this.fault(crashIn(entries) ?? 'The output is cut off in the middle of a status.');
  }

  fault(message: string): void {
    this.#faults.add(message);
  }

  finish(): Transcript {
    if (this.#run) this.#endWithoutCode();
    if (!this.#hasRun) this.fault('It holds no run. Save the output of "am instrument -r -w".');
    const statuses = new Set(this.#tests.map(({ status }) => status));
    const isClean = this.#faults.size === 0 && !statuses.has('incomplete');
    const ok = isClean && statuses.has('passed') && !statuses.has('failed');
    return { ok, tests: this.#tests, faults: [...this.#faults] };
  }

  #currentRun(): Run {
    this.#hasRun = true;
    return (this.#run ??= { tests: [], announced: 0 });
  }

  #endWithoutCode(): void {
    this.#run = undefined;
    this.fault('The output stops before the end of the run (INSTRUMENTATION_CODE).');
  }

  /** The count starts again, so the run before this one was cut off. */
  #beginsAnotherRun(entries: Entries): boolean {
    const [first, ...later] = this.#run?.tests ?? [];
    if (first?.current !== '1' || first.isOpen || entries.get('current') !== '1') return false;
    return (
      isAbout(first, entries) ||
      later.some(({ current }) => Number(current) > 1) ||
      Number(entries.get('numtests')) !== this.#run?.announced
    );
  }

  #start(run: Run, entries: Entries): void {
    // Benchmarks announce their test again with each file that they write.
    const last = run.tests.at(-1);
    if (last?.test.status !== 'incomplete' || !isAbout(last, entries)) this.#add(run, entries);
  }

  #end(run: Run, ending: TestStatus, entries: Entries): void {
    const known =
      run.tests.findLast((tracked) => tracked.isOpen && isAbout(tracked, entries)) ??
      run.tests.findLast((tracked) => isAbout(tracked, entries));
    if (!known && !entries.has('test') && !entries.has('class')) {
      const isUnexplained = ending === 'failed' && !entries.has('Error');
      if (isUnexplained) this.fault(`A failure names no test: ${firstLine(entries.get('stack'))}`);
      return;
    }
    const tracked = known ?? this.#add(run, entries);
    const { test } = tracked;
    // No runner sends a stack with a pass, so that code is a line of the stack, or damage.
    const status = ending === 'passed' && entries.has('stack') ? 'failed' : ending;
    if (!tracked.isOpen && status === 'passed') this.fault(`${test.name} ended twice.`);
    if (STATUSES.indexOf(status) > STATUSES.indexOf(test.status)) test.status = status;
    test.stack ??= entries.get('stack')?.trimEnd();
    const name = entries.get('test')?.trim();
    // After an end without a name, the runner's own may yet come.
    if (name === undefined) return;
    tracked.isOpen = false;
    // Lines of another stream that fell after the name are in only one of the two bundles.
    if (name !== test.name) test.name = firstLine(name);
  }

  #add(run: Run, entries: Entries): Tracked {
    const name = entries.get('test')?.trim() ?? 'null';
    const test: InstrumentedTest = {
      class: firstLine(entries.get('class')),
      name,
      status: 'incomplete',
      messages: [],
    };
    const tracked = { test, current: firstLine(entries.get('current')), isOpen: true };
    run.tests.push(tracked);
    this.#tests.push(test);
    return tracked;
  }
}

/** A test may send a bundle of its own with any code, and 0 and -1 are Activity's usual two. */
function isFromRunner(code: number, entries: Entries): boolean {
  if (code < -1 || (code === 0 && entries.size === 0) || entries.get('stream') === '.') return true;
  return ['class', 'test', 'current', 'numtests', 'stack'].some((key) => entries.has(key));
}

/** Whether all that the bundle says of its test is true of this one. */
function isAbout({ test, current }: Tracked, entries: Entries): boolean {
  const agrees = (key: string, value?: string): boolean =>
    !entries.has(key) || firstLine(entries.get(key)) === firstLine(value);
  // The number of an open test is no guide: a runner with threads sends the latest with each end.
  const isSameTurn = test.status === 'incomplete' || !current || agrees('current', current);
  return agrees('class', test.class) && agrees('test', test.name) && isSameTurn;
}

function hasFailed({ test }: Tracked): boolean {
  return test.status === 'failed';
}

function crashIn(entries: Entries): string | undefined {
  const messages = ['shortMsg', 'longMsg', 'Error'].flatMap((key) => entries.get(key) ?? []);
  if (messages.length === 0) return undefined;
  return `The run broke off: ${messages.map(firstLine).join(' ')}`;
}

function firstLine(text = ''): string {
  return text.split('\n', 1)[0]!.trim();
}
