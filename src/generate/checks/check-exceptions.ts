import { isReturn, OPCODE } from '../../sdk/class-file/instructions.js';
import type { ProbeRequest } from '../request.js';
import type { Bytecode, ProbeBytecode, ProbeMethod, Step } from './read-probe.js';
import { Rejection } from './rejection.js';

/** Every exception comes out of the probe, and none that comes out of the call is the probe's. */
export function checkExceptions(probe: ProbeBytecode, { sdk }: ProbeRequest): void {
  checkNothingSwallowed(probe);
  const makesRefusal = ({ callee, handle }: Step): boolean =>
    (callee ?? handle)?.name === '<init>' &&
    sdk
      .ancestry((callee ?? handle)!.className)
      .some(({ name }) => name === 'java.lang.SecurityException');
  // Android may run any method but `prepare` during the call.
  const throwsInCall = ({ steps }: ProbeMethod): boolean =>
    steps !== probe.prepare && steps.some(({ opcode }) => opcode === OPCODE.athrow);
  if (probe.methods.some((method) => method.steps.some(makesRefusal) || throwsInCall(method))) {
    throw new Rejection(
      'It must not make a SecurityException, or throw outside prepare: that would be taken for ' +
        "Android's refusal.",
    );
  }
}

export function checkNothingSwallowed({ methods }: Bytecode): void {
  if (methods.some(swallows)) {
    throw new Rejection(
      'It must not catch an exception and go on. Remove the try block: whatever is thrown on the ' +
        'way to the call has to be reported.',
    );
  }
}

/** Whether the method can return after a `catch` or a `finally` that an exception has entered. */
function swallows({ steps, handlers }: ProbeMethod): boolean {
  const reached = new Set(handlers);
  for (const offset of reached) {
    const index = steps.findIndex((step) => step.offset === offset);
    const step = steps[index]!;
    if (isReturn(step)) return true;
    for (const target of step.targets) reached.add(target);
    const ends = step.opcode === OPCODE.athrow || step.opcode === OPCODE.goto;
    if (!ends && steps[index + 1]) reached.add(steps[index + 1]!.offset);
  }
  return false;
}
