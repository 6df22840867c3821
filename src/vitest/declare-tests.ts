import { addMapping, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import { DpcError, messageOf, type Position } from '../common/errors.js';
import { printable, printableLines } from '../common/printable.js';
import { misnamed } from '../model/spec/spec.js';
import { kindOf } from './file-kinds.js';
import { errorAt } from './yaml-error.js';

export interface TestModuleSource {
  code: string;
  map: string;
}

/** A line of JavaScript, and the place in the spec that it stands for. */
type Line = [code: string, position: Position];

/** The name of the one test that stands for a spec that cannot be read. */
export const UNREADABLE = 'the spec can be read';

export function declaresTests(path: string): boolean {
  return Boolean(kindOf(path) ?? misnamed(path));
}

/**
 * A spec as a test module. The calls are literal and mapped to the YAML's lines, because Vitest
 * lists and filters tests by reading this code.
 */
export async function declareTests(path: string, isConcurrent = false): Promise<TestModuleSource> {
  const lines = await linesOf(path, isConcurrent).catch((error: unknown) =>
    failingLines(path, error),
  );
  const map = new GenMapping();
  const header = "import { describe, test } from 'vitest';";
  lines.forEach(([, { line, column }], index) => {
    const generated = { line: index + 2, column: 0 };
    addMapping(map, { source: path, generated, original: { line, column: column - 1 } });
  });
  const code = [header, ...lines.map(([text]) => text)].join('\n');
  return { code, map: JSON.stringify(toEncodedMap(map)) };
}

async function linesOf(path: string, isConcurrent: boolean): Promise<Line[]> {
  const fault = misnamed(path);
  if (fault) throw new DpcError('SPEC_INVALID', fault);
  const { group, tests } = await kindOf(path)!.read(path);
  // Vitest fails a file that has no test.
  if (tests.length === 0)
    return [["test.skip('expects nothing', () => {});", { file: path, line: 1, column: 1 }]];
  const lines = tests.map(({ name, call, position }) => testLine(name, call, position));
  if (!group) return lines;
  const describe = isConcurrent ? 'describe.concurrent' : 'describe';
  return [
    [`${describe}(${literal(printable(group.title))}, () => {`, group.position],
    ...lines,
    ['});', group.position],
  ];
}

function testLine(name: string, call: string, position: Position): Line {
  const options = `{ meta: { dpc: { name: ${literal(name)}, call: ${literal(call)} } } }`;
  return [
    `test(${literal(printable(name))}, ${options}, (context) => context.runDpcCase());`,
    position,
  ];
}

/** The module throws as it loads, so that no name filter can hide a broken spec. */
function failingLines(path: string, error: unknown): Line[] {
  const place = error instanceof DpcError ? error.position : undefined;
  const position = place ?? { file: path, line: 1, column: 1 };
  const { name, message, stack = '' } = errorAt('invalid spec', messageOf(error), position);
  const fields = `{ name: ${literal(name)}, stack: ${literal(stack)} }`;
  return [
    [`throw Object.assign(new Error(${literal(printableLines(message))}), ${fields});`, position],
    // Vitest 5 lists tests without running the module, and would report that it has none.
    [`test(${literal(UNREADABLE)}, () => {});`, position],
  ];
}

/** Vite rewrites `import.meta.env` and the like even in strings, so all such signs are escaped. */
function literal(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${text.replace(/[^\w ,:()-]/g, escape)}"`;
}
