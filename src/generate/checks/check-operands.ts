import { formatSignature } from '../../model/names/signature.js';
import { parameterOf, TAKEN } from '../../model/spec/call.js';
import { loadedSlot, OPCODE, storedSlot } from '../../sdk/class-file/instructions.js';
import type { ClassFile } from '../../sdk/class-file/read-class.js';
import { GETTER, needsLiveReceiver } from '../../sdk/getters.js';
import type { ProbeRequest } from '../request.js';
import { signatureOf } from './check-call.js';
import { parentsOf, type ProbeBytecode, type Step } from './read-probe.js';
import { Rejection, requireUse } from './rejection.js';

const CONTEXT_SLOT = 1;

/**
 * The receiver is Android's, and is not null. Android often refuses by giving null for an object,
 * and the NullPointerException that follows would be taken for the refusal of the call under test.
 */
export function checkReceiver(probe: ProbeBytecode, request: ProbeRequest): void {
  if (request.method.isStatic || request.method.name === '<init>') return;
  if (probe.classes.some((file) => overrides(file, probe, request))) {
    throw new Rejection(`It must not override ${request.call}: Android's code has to answer.`);
  }
  // javac captures variables in the order of their first use, so the receiver comes first.
  const slot = loadedSlot(probe.call[0]!) === 0 ? loadedSlot(probe.captures[0]!) : undefined;
  if (slot === undefined || (slot !== CONTEXT_SLOT && !isGuarded(probe.prepare, slot))) {
    throw new Rejection(
      'The receiver may be null. Put it in a local variable, and write ' +
        '"Objects.requireNonNull(receiver);" before the return statement.',
    );
  }
  const { sdk, signature, method } = request;
  if (needsLiveReceiver(sdk, signature.className, method) && isOwnObject(probe.prepare, slot)) {
    requireUse(request, 'own-receiver', `it makes the ${signature.className} itself`);
  }
}

/** Trial and control may differ in these arguments alone, so a probe must not make up its own. */
export function checkSuppliedArguments({ prepare }: ProbeBytecode, { args }: ProbeRequest): void {
  const read = prepare.flatMap(({ constant }, index) => {
    // The name of one that is taken is followed by its class.
    if (prepare[index + 2]?.callee?.name === 'takenArg') return [`${TAKEN}${String(constant)}`];
    return isArgumentRead(prepare[index + 1]) ? [constant] : [];
  });
  const unread = args.find((name) => !read.includes(name));
  if (unread === undefined) return;
  const name = parameterOf(unread);
  const reader = name === unread ? 'stringArg, longArg, doubleArg or booleanArg' : 'takenArg';
  throw new Rejection(
    `The spec gives the argument "${name}", so prepare must read it with session.${reader}.`,
  );
}

function isArgumentRead(step: Step | undefined): boolean {
  return step?.callee?.className === 'dpc.probe.Session' && step.callee.name.endsWith('Arg');
}

/** A subclass of a system service could answer for it in any method that the API relies on. */
function overrides(file: ClassFile, probe: ProbeBytecode, request: ProbeRequest): boolean {
  const { sdk, signature, call } = request;
  const { className } = signature;
  if (!parentsOf(file.name, probe, sdk).includes(className)) return false;
  return (
    sdk.systemServices.has(className) ||
    file.methods.some((method) => formatSignature(signatureOf({ ...method, className })) === call)
  );
}

/** Whether the variable's value comes from a constructor, a builder, a factory or a constant. */
function isOwnObject(prepare: Step[], slot: number): boolean {
  const stored = prepare.findLastIndex((step) => storedSlot(step) === slot);
  const before = prepare.slice(0, Math.max(stored, 0));
  const source = before.findLast((step) => step.opcode !== OPCODE.checkcast && !isNullCheck(step));
  if (!source) return false;
  const copied = loadedSlot(source);
  if (copied !== undefined) return isOwnObject(before, copied);
  const { opcode, callee } = source;
  if (opcode === OPCODE.invokestatic) return !GETTER.test(callee!.name);
  return opcode === OPCODE.getstatic || /^(<init>|build)$/.test(callee?.name ?? '');
}

/** Whether the variable is known not to be null, on every path, when `prepare` returns. */
function isGuarded(prepare: Step[], slot: number): boolean {
  const stored = prepare.findLastIndex((step) => storedSlot(step) === slot);
  const isUnconditional = (step: Step): boolean =>
    !prepare.some(
      ({ offset, targets }) => offset < step.offset && targets.some((to) => to > step.offset),
    );
  const value = prepare[stored - (prepare[stored - 1]?.opcode === OPCODE.checkcast ? 2 : 1)];
  if ((isNullCheck(value) || value?.callee?.name === '<init>') && isUnconditional(value!)) {
    return true;
  }
  return prepare.some((step, index) => {
    if (index <= stored || loadedSlot(step) !== slot) return false;
    const hasMessage = prepare[index + 1]?.constant !== undefined;
    const check = prepare[index + (hasMessage ? 2 : 1)];
    const operands = check?.callee && signatureOf(check.callee).parameterTypes.length;
    return isNullCheck(check) && operands === (hasMessage ? 2 : 1) && isUnconditional(step);
  });
}

function isNullCheck(step: Step | undefined): boolean {
  return step?.callee?.className === 'java.util.Objects' && step.callee.name === 'requireNonNull';
}
