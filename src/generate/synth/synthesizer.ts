import { DpcError } from '../../model/errors.js';
import type { Generator } from '../generator.js';
import { ProbeCode } from '../java/probe-code.js';
import type { ProbeRequest } from '../request.js';
import { suppliedArgument } from '../supplied-argument.js';
import { writeReceiver } from './receiver.js';
import { Search } from './search.js';

/** Writes probes from the API index alone. The same request always gives the same text. */
export const synthesizer: Generator = {
  origin: { maker: 'synth' },
  *drafts(request) {
    yield synthesize(request);
  },
};

export function synthesize(request: ProbeRequest): string {
  const { sdk, method } = request;
  if (method.isProtected) {
    throw new DpcError(
      'NO_RECEIVER',
      `${request.call} is protected, so only a subclass can call it.`,
    );
  }
  const search = new Search(sdk);
  const code = new ProbeCode();
  const hasReceiver = !method.isStatic && method.name !== '<init>';
  const receiver = hasReceiver ? writeReceiver(request, search, code) : undefined;
  const args = method.parameters.map((parameter) => {
    const supplied = suppliedArgument(request, parameter);
    return code.declare(parameter, supplied ?? search.argument(parameter, method).write(code));
  });
  return code.finish(request, receiver, args);
}
