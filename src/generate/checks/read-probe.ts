import { bootstrapArgumentsOf, codeOf } from '../../sdk/class-file/attributes.js';
import type { MemberReference } from '../../sdk/class-file/constant-pool.js';
import { parseMethodType } from '../../sdk/class-file/descriptor.js';
import { isInvocation, OPCODE, readInstructions } from '../../sdk/class-file/instructions.js';
import type { Instruction } from '../../sdk/class-file/instructions.js';
import { ACCESS } from '../../sdk/class-file/read-class.js';
import type { ClassFile, ClassMember } from '../../sdk/class-file/read-class.js';
import { PROBE_PACKAGE } from '../request.js';
import type { ProbeRequest } from '../request.js';
import { Rejection } from './rejection.js';

const PREPARE = '(Landroid/content/Context;Ldpc/probe/Session;)Ldpc/probe/Call;';

/** An instruction, with what it names in the constant pool. */
export interface Step extends Instruction {
  callee?: MemberReference;
  constant?: string | number;
}

/** A probe's bytecode, as the checks need it. */
export interface ProbeBytecode {
  classes: ClassFile[];
  prepare: Step[];
  /** The steps of `prepare` that load what the lambda captures, one for each variable. */
  captures: Step[];
  /** The body of the lambda that `prepare` returns. */
  call: Step[];
  callHasHandler: boolean;
}

/** Finds `prepare` and the one lambda that it returns, or rejects the probe. */
export function readProbe(classes: ClassFile[], { name }: ProbeRequest): ProbeBytecode {
  const main = classes.find((file) => file.name === `${PROBE_PACKAGE}.${name}`);
  const method = main && findMethod(main, 'prepare', PREPARE);
  if (!main || !method || !isInstantiable(main) || !main.interfaces.includes('dpc.probe.Probe')) {
    throw new Rejection(
      `It must be the public class ${name} in the package ${PROBE_PACKAGE}, implement ` +
        'dpc.probe.Probe, and have a public constructor without parameters.',
    );
  }
  const prepare = stepsOf(method);
  const [exit, ...otherExits] = prepare.filter(({ opcode }) => opcode === OPCODE.areturn);
  const at = exit ? prepare.indexOf(exit) - 1 : -1;
  const site =
    prepare[at]?.opcode === OPCODE.invokedynamic && main.pool.callSite(prepare[at].operand);
  const lambda = site && findLambda(main, site.bootstrap);
  if (!lambda || otherExits.length > 0) throw notOneLambda();
  const first = at - parseMethodType(site.descriptor).parameters.length;
  // A jump into these steps means that a condition chooses what is returned.
  if (
    prepare.some(({ target = -1 }) => target > prepare[first]!.offset && target <= exit!.offset)
  ) {
    throw notOneLambda();
  }
  return {
    classes,
    prepare,
    captures: prepare.slice(first, at),
    call: stepsOf(lambda),
    callHasHandler: codeOf(lambda)!.handlers > 0,
  };
}

function notOneLambda(): Rejection {
  return new Rejection(
    'prepare must have one return statement, and it must return a lambda that is written there, ' +
      'as in "return () -> manager.getValue();".',
  );
}

function isInstantiable(file: ClassFile): boolean {
  const access = file.access & (findMethod(file, '<init>', '()V')?.access ?? 0);
  return (access & ACCESS.public) !== 0 && !(file.access & ACCESS.abstract);
}

function findLambda(file: ClassFile, bootstrap: number): ClassMember | undefined {
  const [, implementation] = bootstrapArgumentsOf(file)[bootstrap] ?? [];
  const target = implementation ? file.pool.methodHandle(implementation) : undefined;
  const method =
    target?.className === file.name && findMethod(file, target.name, target.descriptor);
  return method && method.access & ACCESS.synthetic ? method : undefined;
}

function findMethod(file: ClassFile, name: string, descriptor: string): ClassMember | undefined {
  return file.methods.find((method) => method.name === name && method.descriptor === descriptor);
}

function stepsOf(method: ClassMember): Step[] {
  const code = codeOf(method);
  return (code ? readInstructions(code.bytecode) : []).map((instruction) => {
    const { opcode, operand } = instruction;
    if (isInvocation(instruction)) return { ...instruction, callee: method.pool.member(operand) };
    const isConstant = opcode === OPCODE.ldc || opcode === OPCODE.ldcWide;
    return isConstant ? { ...instruction, constant: method.pool.value(operand) } : instruction;
  });
}
