import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FRAMEWORK_JAR, SERVICES_JAR } from './layout.js';
import { firstFieldsOf } from './protobuf.js';

/** In the order in which the system server looks for a class. */
const LISTS = ['bootclasspath.pb', 'systemserverclasspath.pb'];

/**
 * All of the build's jars. The first to have a class supplies it. From Android 12, the system and
 * each APEX list those that a device loads, in order. Before that, only the main two are known.
 */
export async function readClassPath(
  folder: string,
  paths: string[],
  source: string,
): Promise<string[]> {
  const listed: string[] = [];
  const systemFirst = [
    ...paths.filter((path) => !path.startsWith('apex/')),
    ...paths.filter((path) => path.startsWith('apex/')),
  ];
  for (const [index, list] of LISTS.entries()) {
    for (const path of systemFirst.filter((one) => one.endsWith(`/classpaths/${list}`))) {
      const name = `${source}: ${path}`;
      const jars = firstFieldsOf(await readFile(join(folder, path)), name);
      listed.push(
        ...jars.map((jar) =>
          String(firstFieldsOf(jar, name)[0]).replace(/^\/(system\/(?=system_ext|product))?/, ''),
        ),
      );
    }
    listed.push([FRAMEWORK_JAR, SERVICES_JAR][index]!);
  }
  return [...new Set([...listed, ...systemFirst])].filter(
    (path) => path.endsWith('.jar') && paths.includes(path),
  );
}
