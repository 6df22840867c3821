import { addMapping, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import { DpcError, messageOf, type Position } from '../model/errors.js';
import { readSpecFile, type SpecFile } from '../model/spec-file.js';
import { UNOBSERVABLE } from '../model/spec.js';
import { errorAt } from './yaml-error.js';

export interface TestModuleSource {
  code: string;
  map: string;
}

/** A line of JavaScript, and the place in the spec that it stands for. */
type Line = [code: string, position: Position];

/** The name of the one test that stands for a spec that cannot be read. */
export const UNREADABLE = 'the spec can be read';

/**
 * A spec as a test module. The calls are literal and mapped to the YAML's lines, because Vitest
 * lists and filters tests by reading this code.
 */
export async function declareTests(path: string): Promise<TestModuleSource> {
  const lines = await readSpecFile(path).then(testLines, (error) => failingLines(path, error));
  const map = new GenMapping();
  const header = "import { describe, test } from 'vitest';";
  lines.forEach(([, { line, column }], index) => {
    const generated = { line: index + 2, column: 0 };
    addMapping(map, { source: path, generated, original: { line, column: column - 1 } });
  });
  const code = [header, ...lines.map(([text]) => text)].join('\n');
  return { code, map: JSON.stringify(toEncodedMap(map)) };
}

function testLines(file: SpecFile): Line[] {
  const title = file.locate(['title']);
  const cases = file.data.unobservable ? [{ name: UNOBSERVABLE, call: '' }] : file.data.cases;
  const tests = cases.map(({ name, call }, index): Line => {
    const options = `{ meta: { dpc: { call: ${literal(call)} } } }`;
    const code = `test(${literal(name)}, ${options}, (context) => context.runDpcCase());`;
    return [code, file.locate(['cases', index])];
  });
  return [[`describe(${literal(file.data.title)}, () => {`, title], ...tests, ['});', title]];
}

/** The module throws as it loads, so that no name filter can hide a broken spec. */
function failingLines(path: string, error: unknown): Line[] {
  const place = error instanceof DpcError ? error.position : undefined;
  const position = place ?? { file: path, line: 1, column: 1 };
  const { name, message, stack = '' } = errorAt('invalid spec', messageOf(error), position);
  const fields = `{ name: ${literal(name)}, stack: ${literal(stack)} }`;
  return [
    [`throw Object.assign(new Error(${literal(message)}), ${fields});`, position],
    // Vitest 5 lists tests without running the module, and would report that it has none.
    [`test(${literal(UNREADABLE)}, () => {});`, position],
  ];
}

/** Vite rewrites `import.meta.env` and the like even in strings, so all such signs are escaped. */
function literal(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${text.replace(/[^\w ,:()-]/g, escape)}"`;
}
