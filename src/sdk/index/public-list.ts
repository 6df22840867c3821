import { DpcError, messageOf } from '../../model/errors.js';
import type { ApiClass, ApiMethod } from '../api.js';
import { readClass } from '../class-file/read-class.js';
import { describeClass } from './describe-class.js';
import { isAppFacing, UNLISTED } from './guess-hidden.js';
import { readZip } from './read-zip.js';

/** No SDK has this class, so a jar with it is a framework jar that stands in for one. */
const INTERNAL_CLASS = 'android/app/ActivityThread.class';

/** Replaces the guess of what is hidden by what the SDK's jar lists. */
export async function applyPublicList(classes: Map<string, ApiClass>, jar: string): Promise<void> {
  const listed = await readPublicList(jar);
  if (!listed) return;
  const settle = (member: { hidden?: string }, isListed: boolean | undefined): void => {
    member.hidden = isListed ? undefined : (member.hidden ?? UNLISTED);
  };
  for (const type of classes.values()) {
    if (!isAppFacing(type.name)) continue;
    const stub = listed.get(type.name);
    const methods = new Set(stub?.methods.map(keyOf));
    const fields = new Set(stub?.fields.map(({ name }) => name));
    settle(type, stub !== undefined);
    for (const method of type.methods) settle(method, methods.has(keyOf(method)));
    for (const field of type.fields) settle(field, fields.has(field.name));
    // The SDK copies the public members of a hidden class into its public subclasses.
    const own = new Set(type.methods.map(keyOf));
    type.methods.push(...(stub?.methods ?? []).filter((method) => !own.has(keyOf(method))));
  }
}

async function readPublicList(jar: string): Promise<Map<string, ApiClass> | undefined> {
  const listed = new Map<string, ApiClass>();
  const isWanted = (path: string): boolean =>
    path.endsWith('.class') && isAppFacing(path.replaceAll('/', '.'));
  try {
    const internal = await readZip(jar, (path) => path === INTERNAL_CLASS).next();
    if (!internal.done) return undefined;
    for await (const { content } of readZip(jar, isWanted)) {
      const type = describeClass(readClass(content));
      listed.set(type.name, type);
    }
    if (!listed.has('android.content.Context')) throw new Error('it has no Android classes');
  } catch (error) {
    throw new DpcError(
      'SDK_JAR_INVALID',
      `Could not read ${jar}: ${messageOf(error)}. Install that platform again, or unset ANDROID_HOME.`,
    );
  }
  return listed;
}

function keyOf({ name, parameters }: ApiMethod): string {
  return [name, ...parameters.map(({ type }) => type)].join();
}
