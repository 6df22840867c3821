import { DpcError } from '../../common/errors.js';
import type { Generator } from '../generator.js';
import { ProbeCode } from '../java/probe-code.js';
import type { ProbeRequest } from '../request.js';
import { suppliedArgument } from '../supplied-argument.js';
import { chosenListener } from './listeners.js';
import { writeReceiver } from './receiver.js';
import { Search } from './search.js';

/** Writes probes from the API index alone. The same request always gives the same text. */
export const synthesizer: Generator = {
  origin: { maker: 'synth' },
  *drafts(request) {
    yield synthesize(request);
  },
};

function synthesize(request: ProbeRequest): string {
  const { sdk, method } = request;
  const isAbstractNew =
    method.name === '<init>' && sdk.findClass(method.className)?.kind !== 'class';
  if (method.isProtected || isAbstractNew) {
    throw new DpcError(
      'NO_RECEIVER',
      `${request.call} is ${isAbstractNew ? "an abstract class's constructor" : 'protected'}, so only a subclass can call it.`,
    );
  }
  const [narrow, wide] = [new Search(request), new Search(request, true)];
  const code = new ProbeCode();
  const hasReceiver = !method.isStatic && method.name !== '<init>';
  const receiver = hasReceiver ? writeReceiver(narrow, wide, code) : undefined;
  const args = method.parameters.map((parameter) => {
    const supplied =
      chosenListener(request, parameter, code) ?? suppliedArgument(request, parameter);
    if (supplied) return code.declare(parameter, supplied);
    const recipe = narrow.argument(parameter) ?? wide.argument(parameter);
    return code.declare(parameter, recipe?.write(code) ?? 'null');
  });
  return code.finish(request, receiver, args);
}
