import { sourceName } from '../../model/names/type-names.js';
import { RECEIVER } from '../../model/spec/call.js';
import type { ApiParameter } from '../../sdk/api.js';
import { ProbeCode, typeText, variableName } from '../java/probe-code.js';
import { renderClass } from '../java/render-class.js';
import { blankLiterals, outline, splitOutermost, withoutComments } from '../java/source-text.js';
import type { ProbeRequest } from '../request.js';
import { suppliedArgument } from '../supplied-argument.js';
import { codeIn, unwrap } from './answer-code.js';

/** What may stand before the call in its statement: `return`, or a variable that takes the result. */
const LEAD_IN = /^(return\s+|[\w.<>[\], ]+\s*=\s*)/;
const STATEMENT_START = /^|;|\}(?=\s*(?!(?:catch|finally|else)\b)\w)/g;
const LITERAL = /^(-?\d[\w.]*|true|false)$/;

/** What is wrong with an answer, where the compiler would speak of the frame and not of that. */
export function findMisfit(answer: string): string | undefined {
  const code = outline(withoutComments(unwrap(answer))).trim();
  return /\btry\b[^;]*\}$/.test(code)
    ? 'Remove the try block: the last statement must be the call, and its exception is the result.'
    : undefined;
}

/**
 * Makes a probe of the model's statements, the last of which is the call. The frame adds imports,
 * puts the operands in variables and moves the call into the lambda. It mends nothing.
 */
export function frameAnswer(request: ProbeRequest, answer: string, hinted: string[]): string {
  const named = [request.signature.className, ...request.signature.parameterTypes].flatMap(
    (type) => [type.replace(/[$[].*/, ''), type.replace(/\[.*/, '')],
  );
  const known = ['dpc.probe.Session', ...named, ...hinted];
  const statements = codeIn(answer, request.sdk, known).replace(/;$/, '');
  const start = Math.max(...[...outline(statements).matchAll(STATEMENT_START)].map(endOf));
  const setUp = statements.slice(0, start).trim();
  const last = statements.slice(start).trim().replace(LEAD_IN, '');
  const call = parseCall(request, last);
  // The checks will say what is wrong with it.
  if (!call) return renderClass(request.name, [setUp, `return () -> ${last};`].filter(Boolean));

  const code = new ProbeCode(statements.match(/(?<![\w.])[a-z]\w*/g) ?? []);
  if (setUp) code.add(setUp);
  const { signature, method } = request;
  const type = signature.className;
  const operand = (variable: ApiParameter, value: string): string => {
    const isDeclared = outline(setUp)
      .replace(/\s+/g, ' ')
      .includes(`${typeText(variable)} ${value} =`);
    // The lambda can take only a variable that is assigned once.
    const isUsable = isDeclared && !isReassigned(value, setUp);
    return isUsable || LITERAL.test(value) ? value : code.declare(variable, value);
  };
  const receiver =
    call.receiver &&
    operand(
      { name: variableName(type), type },
      suppliedArgument(request, { name: RECEIVER, type }) ?? call.receiver,
    );
  const args = method.parameters.map((parameter, index) =>
    operand(parameter, suppliedArgument(request, parameter) ?? call.args[index]!),
  );
  return code.finish(request, receiver, args);
}

function isReassigned(variable: string, statements: string): boolean {
  const name = variable.replace(/\W/g, '');
  const write = String.raw`(?<![\w.])${name}\s*(?:[-+*/%|&^]?=(?!=)|\+\+|--)|(?:\+\+|--)${name}\b`;
  return [...blankLiterals(statements).matchAll(new RegExp(write, 'g'))].length > 1;
}

function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

/** The parts of the statement, if it has the form of the wanted call. */
function parseCall(
  { signature, method }: ProbeRequest,
  statement: string,
): { receiver?: string; args: string[] } | undefined {
  const head = /^([^]*)\(_*\)$/.exec(outline(statement))?.[1];
  if (head === undefined) return undefined;
  const callee = statement.slice(0, head.length).trim();
  const args = splitOutermost(statement.slice(head.length + 1, -1), ',').filter(Boolean);
  if (args.length !== method.parameters.length) return undefined;
  const owner = sourceName(signature.className);
  if (method.name === '<init>') return callee === `new ${owner}` ? { args } : undefined;
  if (method.isStatic) return callee === `${owner}.${method.name}` ? { args } : undefined;
  const suffix = `.${method.name}`;
  const receiver = callee.endsWith(suffix) && callee.slice(0, -suffix.length).trim();
  return receiver ? { receiver, args } : undefined;
}
