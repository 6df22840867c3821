import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ApiClass, ApiMethod, GenericType } from '../api.js';
import { declaredAccessOf } from '../class-file/attributes.js';
import { readClass, type ClassFile } from '../class-file/read-class.js';
import { readApiLevels } from './api-levels.js';
import { describeClass, isVisible } from './describe-class.js';
import { findServices } from './find-services.js';
import { INDEX_FILES, type Catalog } from './format.js';
import { javaClasses } from './java-classes.js';
import { isAppFacing, markHidden } from './mark-hidden.js';
import { readPermissions } from './read-permissions.js';
import { readZip } from './read-zip.js';

/** Writes the index of an `android-all` jar into a folder. */
export async function buildIndex(jar: string, folder: string, apiLevel: number): Promise<void> {
  const classes = new Map<string, ApiClass>();
  const implementations: ApiClass[] = [];
  const add = (file: ClassFile): void => {
    const type = describeClass(file);
    if (isVisible({ access: declaredAccessOf(file) })) classes.set(type.name, type);
    implementations.push(type);
  };
  const services = new Set<string>();
  for await (const { content } of readZip(jar, isIndexed)) {
    const file = readClass(content);
    add(file);
    for (const service of findServices(file)) services.add(service);
  }
  for await (const file of javaClasses()) add(file);
  nameAbstractParameters(classes, implementations);
  markHidden(classes, await readApiLevels(), apiLevel);

  const sorted = [...classes.keys()].sort().map((name) => classes.get(name)!);
  const lines = sorted.map((type) => `${JSON.stringify(type)}\n`);
  let end = 0;
  const catalog: Catalog = {
    classNames: sorted.map(({ name }) => name),
    offsets: [0, ...lines.map((line) => (end += Buffer.byteLength(line)))],
    permissions: await readPermissions(jar, classes.get('android.content.pm.PermissionInfo')!),
    systemServices: [...services].sort(),
  };
  await writeFile(join(folder, INDEX_FILES.classes), lines.join(''));
  await writeFile(join(folder, INDEX_FILES.catalog), JSON.stringify(catalog));
  await writeFile(join(folder, INDEX_FILES.suppliers), JSON.stringify(invert(sorted, givenBy)));
  await writeFile(join(folder, INDEX_FILES.takers), JSON.stringify(invert(sorted, takenBy)));
}

function isIndexed(path: string): boolean {
  return path.endsWith('.class') && isAppFacing(path.replaceAll('/', '.'));
}

/** An abstract method has no debug information, so it takes the names that an override uses. */
function nameAbstractParameters(classes: Map<string, ApiClass>, implementations: ApiClass[]): void {
  const key = ({ name, parameters }: ApiMethod): string =>
    [name, ...parameters.map(({ type }) => type)].join();
  const isUnnamed = (method: ApiMethod): boolean => method.parameters[0]?.name === 'arg0';
  // Anonymous classes come last: their names are the least considered.
  const isAnonymous = ({ name }: ApiClass): number => Number(/\$\d/.test(name));
  for (const type of implementations.sort((one, other) => isAnonymous(one) - isAnonymous(other))) {
    const unnamed = [type.superclass ?? '', ...type.interfaces]
      .flatMap((name) => classes.get(name)?.methods ?? [])
      .filter((method) => method.isAbstract && isUnnamed(method));
    if (unnamed.length === 0) continue;
    const overrides = new Map(type.methods.map((method) => [key(method), method]));
    for (const method of unnamed) {
      overrides.get(key(method))?.parameters.forEach(({ name }, index) => {
        method.parameters[index]!.name = name;
      });
    }
  }
}

/** For each type, the positions of the classes for which `typesOf` lists it. */
function invert(
  classes: ApiClass[],
  typesOf: (type: ApiClass) => string[],
): Record<string, number[]> {
  const positions: Record<string, number[]> = {};
  classes.forEach((type, position) => {
    if (type.hidden) return;
    for (const name of new Set(typesOf(type).map((one) => one.replaceAll('[]', '')))) {
      if (name.includes('.')) (positions[name] ??= []).push(position);
    }
  });
  return positions;
}

function givenBy({ superclass = '', interfaces, fields, methods }: ApiClass): string[] {
  return [
    superclass,
    ...interfaces,
    ...fields.map(({ type }) => type),
    ...methods.flatMap((method) => withArguments(method.returnType, method.genericReturnType)),
  ];
}

function takenBy({ methods }: ApiClass): string[] {
  return methods
    .flatMap(({ parameters }) => parameters)
    .flatMap(({ type, genericType }) => withArguments(type, genericType));
}

function withArguments(type: string, generic?: GenericType): string[] {
  return [type, ...(generic?.arguments ?? []).flatMap((one) => withArguments(one.name, one))];
}
