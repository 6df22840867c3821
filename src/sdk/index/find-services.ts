import { codeOf } from '../class-file/attributes.js';
import { isInvocation, OPCODE, readInstructions } from '../class-file/instructions.js';
import type { ClassFile } from '../class-file/read-class.js';

const REGISTRY = 'android.app.SystemServiceRegistry';
/** The registry itself, and the class by which each updatable module adds its own. */
const REGISTRARS = /(SystemServiceRegistry|Initializer\w*)$/;

/** The system services that this class registers. `@SystemService` does not reach the jars. */
export function findServices({ name, methods, pool }: ClassFile): string[] {
  if (!REGISTRARS.test(name)) return [];
  const services: string[] = [];
  for (const code of methods.flatMap((method) => codeOf(method) ?? [])) {
    let literal: string | undefined;
    for (const instruction of readInstructions(code.bytecode)) {
      const { opcode, operand } = instruction;
      if ((opcode === OPCODE.ldc || opcode === OPCODE.ldcWide) && pool.isClass(operand)) {
        literal = pool.className(operand);
      } else if (literal && isInvocation(instruction)) {
        const callee = pool.member(operand);
        if (callee.className === REGISTRY && /^register\w*Service$/.test(callee.name)) {
          services.push(literal);
        }
      }
    }
  }
  return services;
}
