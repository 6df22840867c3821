/** The opcodes that are told apart by name (JVMS 6.5). */
export const OPCODE = {
  aconstNull: 1,
  ldc: 18,
  ldcWide: 19,
  aload: 25,
  aload0: 42,
  astore: 58,
  astore0: 75,
  pop: 87,
  pop2: 88,
  dup: 89,
  tableswitch: 170,
  lookupswitch: 171,
  areturn: 176,
  getstatic: 178,
  putstatic: 179,
  getfield: 180,
  putfield: 181,
  invokevirtual: 182,
  invokespecial: 183,
  invokestatic: 184,
  invokeinterface: 185,
  invokedynamic: 186,
  new: 187,
  checkcast: 192,
  wide: 196,
} as const;

const IINC = 132;

/** [first opcode, last opcode, bytes of operands]. The others have none, or a varying number. */
const OPERAND_SIZES = [
  [16, 16, 1],
  [17, 17, 2],
  [18, 18, 1],
  [19, 20, 2],
  [21, 25, 1],
  [54, 58, 1],
  [132, 132, 2],
  [153, 168, 2],
  [169, 169, 1],
  [178, 184, 2],
  [185, 186, 4],
  [187, 187, 2],
  [188, 188, 1],
  [189, 189, 2],
  [192, 193, 2],
  [197, 197, 3],
  [198, 199, 2],
  [200, 201, 4],
] as const;

export interface Instruction {
  opcode: number;
  /** The first operand, unsigned: a constant-pool index or a local's slot. 0 if there is none. */
  operand: number;
}

export function readInstructions(bytecode: Buffer): Instruction[] {
  const instructions: Instruction[] = [];
  for (let at = 0; at < bytecode.length;) {
    const opcode = bytecode.readUInt8(at++);
    const size = operandSize(opcode, bytecode, at);
    instructions.push({ opcode, operand: size && bytecode.readUIntBE(at, Math.min(size, 2)) });
    at += size;
  }
  return instructions;
}

/** Whether it calls a method that the constant pool names, which `invokedynamic` does not. */
export function isInvocation({ opcode }: Instruction): boolean {
  return opcode >= OPCODE.invokevirtual && opcode <= OPCODE.invokeinterface;
}

/** Whether it may continue elsewhere than at the next instruction, returns aside. */
export function isBranch({ opcode }: Instruction): boolean {
  return (opcode >= 153 && opcode <= OPCODE.lookupswitch) || (opcode >= 198 && opcode <= 201);
}

function operandSize(opcode: number, bytecode: Buffer, at: number): number {
  const padding = -at & 3;
  const word = (index: number): number => bytecode.readInt32BE(at + padding + 4 * index);
  if (opcode === OPCODE.tableswitch) return padding + 12 + 4 * (word(2) - word(1) + 1);
  if (opcode === OPCODE.lookupswitch) return padding + 8 + 8 * word(1);
  if (opcode === OPCODE.wide) return bytecode[at] === IINC ? 5 : 3;
  return OPERAND_SIZES.find(([first, last]) => opcode >= first && opcode <= last)?.[2] ?? 0;
}
