import { readSpecFile } from '../files/spec-file.js';
import {
  SPEC_SUFFIX,
  SWEEP_CASE,
  SWEEP_SUFFIX,
  UNOBSERVABLE,
  WATCH_SUFFIX,
} from '../model/spec/spec.js';
import type { FileKind } from './file-kind.js';

const specs: FileKind = {
  suffix: SPEC_SUFFIX,
  declaresCases: true,
  async read(path) {
    const file = await readSpecFile(path);
    const { title, unobservable, cases } = file.data;
    const tests = (unobservable ? [{ name: UNOBSERVABLE, call: '' }] : cases).map(
      ({ name, call }, index) => ({ name, call, position: file.locate(['cases', index]) }),
    );
    return { group: { title, position: file.locate(['title']) }, tests };
  },
  async open(settings) {
    const engine = new (await import('../run/engine.js')).Engine(settings);
    return {
      select: (paths) => engine.select(paths),
      async prepare(path, name, gate) {
        const ready = await engine.prepare(path, name);
        return {
          run: async () => (await ready.run()).map((result) => gate.assess(result)),
          release: () => ready.release(),
        };
      },
      finishRun: () => engine.finishRun(),
      close: () => engine.close(),
    };
  },
};

const watchFiles: FileKind = {
  suffix: WATCH_SUFFIX,
  declaresCases: true,
  async read(path) {
    const { readWatchCases } = await import('../watch/expectations/cases.js');
    return { tests: await readWatchCases(path) };
  },
  async open({ root }) {
    const engine = new (await import('../watch/expectations/watch-engine.js')).WatchEngine(root);
    return {
      prepare: (path, name, gate) => ({
        run: async () => [gate.assess(await engine.run(path, name))],
        release: () => {},
      }),
      finishRun() {
        engine.finishRun();
        return [];
      },
    };
  },
};

const sweepFiles: FileKind = {
  suffix: SWEEP_SUFFIX,
  declaresCases: false,
  async read(path) {
    await (await import('../sweep/sweep-file.js')).readSweepFile(path);
    return {
      tests: [{ name: SWEEP_CASE, call: '', position: { file: path, line: 1, column: 1 } }],
    };
  },
  async open(settings) {
    const { runSweepFile } = await import('../sweep/cases.js');
    return {
      prepare: (path, _, gate) => ({
        run: () => runSweepFile(path, settings, gate),
        release: () => {},
      }),
    };
  },
};

export const FILE_KINDS = [specs, watchFiles, sweepFiles];

export function kindOf(path: string): FileKind | undefined {
  return FILE_KINDS.find(({ suffix }) => path.endsWith(suffix));
}
