import { join } from 'node:path';
import { execa } from 'execa';
import { findJdk } from '../../toolchain/jdk.js';
import { readClass, type ClassFile } from '../class-file/read-class.js';
import { readZip } from './read-zip.js';

/** A folder of `ct.sym` is named for the releases that it serves, in base 36: B is Java 11. */
const JAVA_11_BASE = /^\w*B\w*\/java\.base\/javax?\/.*\.sig$/;

/** The jars have almost no `java.*`, so it comes from the signatures that probes compile against. */
export async function* javaClasses(): AsyncGenerator<ClassFile> {
  const { java } = await findJdk();
  const { stderr } = await execa(java, ['-XshowSettings:properties', '-version']);
  const home = /java\.home = (.*)/.exec(stderr)![1]!;
  const signatures = readZip(join(home, 'lib', 'ct.sym'), (name) => JAVA_11_BASE.test(name));
  for await (const { content } of signatures) yield readClass(content);
}
