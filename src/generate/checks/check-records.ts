import type { MemberReference } from '../../sdk/class-file/constant-pool.js';
import { isLoad, OPCODE } from '../../sdk/class-file/instructions.js';
import type { ProbeRequest } from '../request.js';
import { isBoxing, signatureOf } from './check-call.js';
import { parentsOf, type ProbeBytecode, type ProbeMethod, type Step } from './read-probe.js';
import { requireUse } from './rejection.js';

const ARRAY_STEPS: number[] = [OPCODE.anewarray, OPCODE.dup, OPCODE.aastore, OPCODE.checkcast];

/** A record counts as the API's answer, so Android alone decides when one is made, and of what. */
export function checkRecords(probe: ProbeBytecode, request: ProbeRequest): void {
  const steps = probe.methods.flatMap(({ steps }) => (steps === probe.call ? [] : steps));
  const refuse = (detail: string): void => requireUse(request, 'own-records', detail);
  if (steps.some(({ handle }) => isRecord(handle))) refuse('it passes session::record on');
  for (const method of probe.methods.filter(({ steps }) => steps.some(isRecording))) {
    const callback = callbackOf(method, probe, request);
    if (!callback) {
      refuse('session.record is outside the methods of a callback that the call takes');
    } else if (!passesItsArguments(method, callback.name)) {
      refuse(`${callback.name} must only call session.record("${callback.name}", its parameters)`);
    } else if (steps.some((step) => triggers(step, method, callback))) {
      refuse(`the probe runs ${callback.name} itself, or gives the callback to another method`);
    }
  }
}

interface Callback {
  /** The parameter's type. */
  type: string;
  /** That type, or its nested interface, which has the method. */
  declarer: string;
  name: string;
}

function callbackOf(
  { className, name }: ProbeMethod,
  probe: ProbeBytecode,
  { sdk, signature }: ProbeRequest,
): Callback | undefined {
  const lambda = probe.methods
    .flatMap(({ steps }) => steps)
    .find(({ handle }) => handle?.className === className && handle.name === name)?.implemented;
  const types = lambda ? [lambda.type] : parentsOf(className, probe, sdk);
  const method = lambda?.name ?? name;
  // A callback such as `TelephonyCallback` has its methods in interfaces that are nested in it.
  const declares = (parent: string): boolean =>
    sdk.findMethods(parent, method).some((found) => found.className !== 'java.lang.Object');
  if (method === '<init>') return undefined;
  return signature.parameterTypes
    .filter((type) => type !== 'java.lang.Object' && types.includes(type))
    .flatMap((type) =>
      [type, ...types.filter((parent) => parent.startsWith(`${type}$`))]
        .filter(declares)
        .map((declarer) => ({ type, declarer, name: method })),
    )[0];
}

/** Up to the record, it does nothing but put its own parameters in an array, under its own name. */
function passesItsArguments({ steps }: ProbeMethod, name: string): boolean {
  const end = steps.findLastIndex(isRecording);
  return steps.slice(0, end).every((step, index) => {
    const { opcode, callee, field, constant } = step;
    if (callee)
      return isBoxing(callee) || (opcode === OPCODE.invokespecial && callee.name === name);
    if (field) return field.descriptor === 'Ldpc/probe/Session;';
    if (constant !== undefined) return constant === name;
    const next = steps[index + 1]!.opcode;
    const isIndex = next === OPCODE.anewarray || steps[index - 1]?.opcode === OPCODE.dup;
    const isSmallNumber = opcode > OPCODE.aconstNull && opcode < OPCODE.ldc;
    return isSmallNumber ? isIndex : isLoad(step) || ARRAY_STEPS.includes(opcode);
  });
}

function triggers(step: Step, recorder: ProbeMethod, { type, declarer }: Callback): boolean {
  const member = step.callee ?? step.handle;
  if (!member || member.name === '<init>' || step.isPlumbing) return false;
  // A lambda's parameters include what it captures, and its own steps are checked too.
  if (step.handle && member.name.startsWith('lambda$')) return false;
  const isOfCallback = member.className === recorder.className && !recorder.name.includes('$');
  const isOfType = (name: string): boolean => name === type || name === declarer;
  return isOfCallback || [member.className, ...signatureOf(member).parameterTypes].some(isOfType);
}

function isRecording({ callee }: Step): boolean {
  return isRecord(callee);
}

function isRecord(member: MemberReference | undefined): boolean {
  return member?.className === 'dpc.probe.Session' && member.name === 'record';
}
