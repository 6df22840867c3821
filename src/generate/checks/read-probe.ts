import { readFile } from 'node:fs/promises';
import { glob } from 'tinyglobby';
import type { Sdk } from '../../sdk/api.js';
import { bootstrapArgumentsOf, codeOf } from '../../sdk/class-file/attributes.js';
import type { MemberReference } from '../../sdk/class-file/constant-pool.js';
import { parseMethodType } from '../../sdk/class-file/descriptor.js';
import {
  isFieldAccess,
  isInvocation,
  OPCODE,
  readInstructions,
  type Instruction,
} from '../../sdk/class-file/instructions.js';
import {
  ACCESS,
  readClass,
  type ClassFile,
  type ClassMember,
} from '../../sdk/class-file/read-class.js';
import { PROBE_PACKAGE, type ProbeRequest } from '../request.js';
import { Rejection } from './rejection.js';

const PREPARE = '(Landroid/content/Context;Ldpc/probe/Session;)Ldpc/probe/Call;';

/** An instruction, with what it names in the constant pool. */
export interface Step extends Instruction {
  callee?: MemberReference;
  field?: MemberReference;
  constant?: string | number;
  /** The method that a lambda or a method reference runs, and the one that it stands for. */
  handle?: MemberReference;
  implemented?: { type: string; name: string };
  /** Whether it is a call of `super`, or one in the bridge that javac adds to a generic method. */
  isPlumbing?: boolean;
}

export interface ProbeMethod {
  className: string;
  name: string;
  steps: Step[];
  /** The offset of each `catch` and `finally`. */
  handlers: number[];
}

export interface Bytecode {
  classes: ClassFile[];
  /** Of all the classes, lambdas included. */
  methods: ProbeMethod[];
}

/** A probe's bytecode, as the checks need it. */
export interface ProbeBytecode extends Bytecode {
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
  const methods = readMethods(classes);
  const prepare = methods.get(method)!.steps;
  const [exit, ...otherExits] = prepare.filter(({ opcode }) => opcode === OPCODE.areturn);
  const at = exit ? prepare.indexOf(exit) - 1 : -1;
  const site =
    prepare[at]?.opcode === OPCODE.invokedynamic && main.pool.callSite(prepare[at].operand);
  const lambda = site && findLambda(main, site.bootstrap);
  if (!lambda || otherExits.length > 0) throw notOneLambda();
  const first = at - parseMethodType(site.descriptor).parameters.length;
  // A jump into these steps means that a condition chooses what is returned.
  if (
    prepare
      .flatMap(({ targets }) => targets)
      .some((to) => to > prepare[first]!.offset && to <= exit!.offset)
  ) {
    throw notOneLambda();
  }
  return {
    classes,
    methods: [...methods.values()],
    prepare,
    captures: prepare.slice(first, at),
    call: methods.get(lambda)!.steps,
    callHasHandler: methods.get(lambda)!.handlers.length > 0,
  };
}

export async function readClasses(folder: string): Promise<ClassFile[]> {
  const paths = await glob('**/*.class', { cwd: folder, absolute: true });
  return Promise.all(paths.map(async (path) => readClass(await readFile(path))));
}

export function readMethods(classes: ClassFile[]): Map<ClassMember, ProbeMethod> {
  const methods = new Map(
    classes.flatMap((file) => file.methods.map((one) => [one, readMethod(file, one)] as const)),
  );
  if ([...methods.keys()].some(({ access }) => access & ACCESS.native)) {
    throw new Rejection('It must have no native method.');
  }
  return methods;
}

/** The names of a class and of all that it extends or implements, the probe's own and Android's. */
export function parentsOf(className: string, probe: ProbeBytecode, sdk: Sdk): string[] {
  const own = probe.classes.find(({ name }) => name === className);
  if (!own) return sdk.ancestry(className).map(({ name }) => name);
  const parents = [own.superclass!, ...own.interfaces];
  return [className, ...parents.flatMap((parent) => parentsOf(parent, probe, sdk))];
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

function readMethod(file: ClassFile, method: ClassMember): ProbeMethod {
  const code = codeOf(method);
  const steps = (code ? readInstructions(code.bytecode) : []).map((instruction) => ({
    ...instruction,
    ...resolve(instruction, file),
    isPlumbing:
      (method.access & ACCESS.bridge) !== 0 || instruction.opcode === OPCODE.invokespecial,
  }));
  return { className: file.name, name: method.name, steps, handlers: code?.handlers ?? [] };
}

function resolve(instruction: Instruction, file: ClassFile): Partial<Step> {
  const { opcode, operand } = instruction;
  const { pool } = file;
  if (isInvocation(instruction)) return { callee: pool.member(operand) };
  if (isFieldAccess(instruction)) return { field: pool.member(operand) };
  if (opcode === OPCODE.ldc || opcode === OPCODE.ldcWide) return { constant: pool.value(operand) };
  if (opcode !== OPCODE.invokedynamic) return {};
  const { bootstrap, name, descriptor } = pool.callSite(operand);
  const [, implementation] = bootstrapArgumentsOf(file)[bootstrap]!;
  return {
    handle: implementation ? pool.methodHandle(implementation) : undefined,
    implemented: { type: parseMethodType(descriptor).result.name, name },
  };
}
