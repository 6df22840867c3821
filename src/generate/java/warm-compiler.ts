import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { DpcError } from '../../common/errors.js';
import { harnessSources, PACKAGE_ROOT } from '../../toolchain/harness.js';
import { findJdk, JVM_ENV } from '../../toolchain/jdk.js';

export const PROBE_API_SOURCES = join(PACKAGE_ROOT, 'android-harness/probe-api/src/main/java');

const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xms32m', '-Xmx512m'];
/** The JVM writes its own warnings to standard output too, so answers are marked. */
const ANSWER = 'errors:';

export interface CompileJob {
  /** Jars, and folders of sources. */
  classPath: string[];
  output: string;
  name: string;
  source: string;
}

interface Server {
  ask(request: string): Promise<string>;
  stop(): Promise<void>;
}

/** One javac for many probes. It starts with the first, and ends when its input closes. */
export class WarmCompiler {
  readonly #inTurn = pLimit(1);
  #server?: Server;

  /** Gives javac's errors if there are any. */
  compile({ classPath, output, name, source }: CompileJob): Promise<string | undefined> {
    const fields = [classPath.join(delimiter), output, name, source].map((text) =>
      Buffer.from(text).toString('base64'),
    );
    return this.#inTurn(async () => {
      this.#server ??= await startServer();
      try {
        const answer = await this.#server.ask(fields.join(' '));
        return Buffer.from(answer, 'base64').toString() || undefined;
      } catch (error) {
        this.#server = undefined;
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#server?.stop();
      this.#server = undefined;
    });
  }
}

async function startServer(): Promise<Server> {
  const { java } = await findJdk();
  // Running the server from its source warms javac up as well.
  const sources = await harnessSources('compiler');
  const jvm = execa(java, [...JVM_FLAGS, ...sources, PROBE_API_SOURCES], {
    reject: false,
    env: JVM_ENV,
    buffer: { stdout: false },
  });
  const lines = createInterface(jvm.stdout)[Symbol.asyncIterator]();
  return {
    async ask(request) {
      jvm.stdin.write(`${request}\n`);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (line.value.startsWith(ANSWER)) return line.value.slice(ANSWER.length);
      }
      const { stderr, shortMessage } = await jvm;
      const cause = stderr.split('\n', 5).join('\n') || shortMessage;
      throw new DpcError('COMPILER_STOPPED', `The Java compiler stopped: ${cause}`);
    },
    async stop() {
      jvm.stdin.end();
      await jvm;
    },
  };
}
