import { formatSignature, type Signature } from '../../model/names/signature.js';
import type { MemberReference } from '../../sdk/class-file/constant-pool.js';
import { parseMethodType } from '../../sdk/class-file/descriptor.js';
import { isBranch, isPlainOperand, OPCODE } from '../../sdk/class-file/instructions.js';
import { findOverload } from '../../sdk/resolve-call.js';
import type { ProbeRequest } from '../request.js';
import type { ProbeBytecode, Step } from './read-probe.js';
import { Rejection } from './rejection.js';

const BOX = /^java\.lang\.(Boolean|Byte|Character|Short|Integer|Long|Float|Double)$/;

/**
 * The lambda loads its operands, invokes the named overload and returns the result. Nothing else in
 * it can throw or choose, so whatever comes out of it is the API's doing.
 */
export function checkCall({ call, callHasHandler }: ProbeBytecode, request: ProbeRequest): void {
  if (callHasHandler) {
    throw new Rejection('The call must not be in a try block: the exception is the observation.');
  }
  if (call.some(isBranch))
    throw new Rejection('The call must not depend on a condition or a loop.');
  const [invocation, ...repeats] = call.filter(({ callee }) => callee && isNamed(callee, request));
  if (!invocation) {
    const others = call.flatMap(({ callee }) => (callee && !isBoxing(callee) ? [callee] : []));
    const actual = others.map((callee) => formatSignature(signatureOf(callee))).join(' and ');
    throw new Rejection(`It must call ${request.call}, but it calls ${actual || 'nothing'}.`);
  }
  if (repeats.length > 0) throw new Rejection(`It must call ${request.call} only once.`);

  const at = call.indexOf(invocation);
  const isConstructor = request.method.name === '<init>';
  // A constructor's call starts with `new` and `dup`.
  if (!call.slice(isConstructor ? 2 : 0, at).every(isOperand)) {
    throw new Rejection(
      'The lambda must do nothing but the call. Put the receiver and each argument in a variable ' +
        'before it, so that a failure to get them is not taken for a refusal.',
    );
  }
  const isVoid = request.method.returnType === 'void' && !isConstructor;
  const ending = call.slice(at + 1).filter(({ callee }) => !callee || !isBoxing(callee));
  const expected = isVoid ? [OPCODE.aconstNull, OPCODE.areturn] : [OPCODE.areturn];
  if (ending.map(({ opcode }) => opcode).join() !== expected.join()) {
    const result = isVoid ? 'null' : "the call's own result, unchanged";
    throw new Rejection(`The lambda must return ${result}, straight after the call.`);
  }
}

export function signatureOf({ className, name, descriptor }: MemberReference): Signature {
  const parameterTypes = parseMethodType(descriptor).parameters.map((type) => type.name);
  return { className, method: name, parameterTypes };
}

/** Bytecode names the receiver's declared class, which may be a subclass of the one in the spec. */
export function isNamed(
  callee: MemberReference,
  { sdk, signature, method, call }: ProbeRequest,
): boolean {
  const actual = signatureOf(callee);
  if (formatSignature({ ...actual, className: signature.className }) !== call) return false;
  if (actual.className === signature.className) return true;
  if (method.name === '<init>') return false;
  // javac names Object itself for the methods that it declares.
  if (method.isStatic || actual.className === 'java.lang.Object') {
    return findOverload(sdk, actual)?.className === method.className;
  }
  return sdk.ancestry(actual.className).some(({ name }) => name === signature.className);
}

function isOperand(step: Step, index: number, steps: Step[]): boolean {
  const isCastOfNull =
    step.opcode === OPCODE.checkcast && steps[index - 1]?.opcode === OPCODE.aconstNull;
  return isPlainOperand(step) || isCastOfNull;
}

export function isBoxing({ className, name, descriptor }: MemberReference): boolean {
  return BOX.test(className) && name === 'valueOf' && /^\([A-Z]\)/.test(descriptor);
}
