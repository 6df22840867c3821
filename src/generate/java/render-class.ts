import { simpleName } from '../../model/names/type-names.js';
import { PROBE_PACKAGE } from '../request.js';
import { indent, outline, rewriteCode, splitOutermost } from './source-text.js';

const TOP_LEVEL_CLASS = /(?<![\w.])(?:android|javax?|dalvik|org|dpc)(?:\.[a-z]\w*)*\.[A-Z]\w*/g;
const LINE_WIDTH = 100;

/** A probe's source from the statements of `prepare`. It imports the classes that they name in full. */
export function renderClass(name: string, statements: string[]): string {
  const declaration = [
    `public final class ${name} implements dpc.probe.Probe {`,
    '  @Override',
    '  public dpc.probe.Call prepare(android.content.Context context, dpc.probe.Session session) throws Exception {',
    indent(statements.join('\n'), 4),
    '  }',
    '}',
  ].join('\n');
  const imported = new Map<string, string>();
  const shorten = (type: string): string => {
    const short = simpleName(type);
    // An app has an R of its own, so Android's is written in full.
    if (type === 'android.R' || (imported.get(short) ?? type) !== type) return type;
    imported.set(short, type);
    return short;
  };
  const body = rewriteCode(declaration, (code) => code.replace(TOP_LEVEL_CLASS, shorten));
  const imports = [...imported.values()]
    .filter((type) => !/^java\.lang\.[A-Z]/.test(type))
    .sort()
    .map((type) => `import ${type};\n`);
  return `package ${PROBE_PACKAGE};\n\n${imports.join('')}\n${body.replace(/.+/g, wrap)}\n`;
}

/** Puts the arguments of a long statement's last call on lines of their own. */
function wrap(line: string): string {
  if (line.length <= LINE_WIDTH) return line;
  const [, head, list] = /^(.*\()(_+)\);$/.exec(outline(line)) ?? [];
  if (!head || !list) return line;
  const margin = line.search(/\S/);
  const args = splitOutermost(line.slice(head.length, -2), ',').join(',\n');
  return `${line.slice(0, head.length)}\n${indent(args, margin + 2)}\n${indent(');', margin)}`;
}
