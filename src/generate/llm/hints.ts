import { DpcError } from '../../common/errors.js';
import { sourceName } from '../../model/names/type-names.js';
import type { ApiParameter } from '../../sdk/api.js';
import { isCallback } from '../../sdk/callbacks.js';
import { ProbeCode, typeText } from '../java/probe-code.js';
import type { ProbeRequest } from '../request.js';
import { suppliedArgument } from '../supplied-argument.js';
import { writeReceiver } from '../synth/receiver.js';
import { Search } from '../synth/search.js';
import { callbackMethods } from '../synth/subclass.js';

/** What the API index knows of a call, as lines of a prompt. Types are named in full. */
export function hintsFor(request: ProbeRequest): string[] {
  const { signature, method } = request;
  const [narrow, wide] = [new Search(request), new Search(request, true)];
  const code = new ProbeCode();
  const owner = sourceName(signature.className);
  const isConstructor = method.name === '<init>';
  const receiver = method.isStatic || isConstructor ? owner : tryReceiver(narrow, wide, code);
  const lines = section('Receiver', code.takeStatements());
  const callbacks = method.parameters.filter(({ type }) => isCallback(request.sdk, type));
  const args = method.parameters.map((parameter) => {
    if (callbacks.includes(parameter)) return parameter.name;
    const recipe = narrow.argument(parameter) ?? wide.argument(parameter);
    const value = suppliedArgument(request, parameter) ?? recipe?.write(code) ?? 'null';
    return code.declare(parameter, value);
  });
  const callee = isConstructor ? `new ${owner}` : `${receiver ?? 'receiver'}.${method.name}`;
  const declared = isConstructor ? owner : `${sourceName(method.returnType)} ${method.name}`;
  return [
    `Signature: ${method.isStatic ? 'static ' : ''}${declared}(${parameterList(method.parameters)})`,
    ...lines,
    ...section('Arguments', code.takeStatements()),
    ...callbacks.flatMap((parameter) => describeCallback(request, parameter)),
    `Last statement: ${callee}(${args.join(', ')});`,
  ];
}

/** A model may know a way that the index does not show. */
function tryReceiver(narrow: Search, wide: Search, code: ProbeCode): string | undefined {
  try {
    return writeReceiver(narrow, wide, code);
  } catch (error) {
    if (error instanceof DpcError) return undefined;
    throw error;
  }
}

function describeCallback({ sdk, method }: ProbeRequest, parameter: ApiParameter): string[] {
  const methods = callbackMethods({ ...parameter, sdk, method }).map(
    ({ name, returnType, parameters }) =>
      `public ${sourceName(returnType)} ${name}(${parameterList(parameters)})`,
  );
  return section(`Callback ${typeText(parameter)} ${parameter.name}, with the methods`, methods);
}

function parameterList(parameters: ApiParameter[]): string {
  return parameters.map((parameter) => `${typeText(parameter)} ${parameter.name}`).join(', ');
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines] : [];
}
