import { simpleName, sourceName } from '../../model/names/type-names.js';
import type { ApiParameter } from '../../sdk/api.js';
import { listenersIn } from '../../sdk/callbacks.js';
import type { ProbeCode } from '../java/probe-code.js';
import type { ProbeRequest } from '../request.js';
import { recording, subclassBody } from './subclass.js';

/**
 * A callback that implements the nested interface which the spec names. The app and its control
 * run one probe, so that has a class for each interface. Undefined for any other parameter.
 */
export function chosenListener(
  { sdk, method, args }: ProbeRequest,
  { name, type }: ApiParameter,
  code: ProbeCode,
): string | undefined {
  const listeners = args.includes(name) ? listenersIn(sdk, type) : [];
  if (listeners.length === 0) return undefined;
  const chosen = code.declare(
    { name: 'listener', type: 'java.lang.String' },
    `session.stringArg("${name}")`,
  );
  const choices = listeners.map((listener) => {
    const own = `My${simpleName(listener)}`;
    const body = subclassBody({ name, type: listener, sdk, method }, recording);
    code.add(`class ${own} extends ${sourceName(type)} implements ${sourceName(listener)} ${body}`);
    return `\n  ${chosen}.endsWith("$${simpleName(listener)}") ? new ${own}() :`;
  });
  return `session.keep(${choices.join('')}\n  null\n)`;
}
