/** The opcodes that are told apart by name (JVMS 6.5). */
export const OPCODE = {
  aconstNull: 1,
  ldc: 18,
  ldcWide: 19,
  aload: 25,
  aload0: 42,
  astore: 58,
  astore0: 75,
  aastore: 83,
  dup: 89,
  goto: 167,
  tableswitch: 170,
  lookupswitch: 171,
  areturn: 176,
  getstatic: 178,
  getfield: 180,
  invokevirtual: 182,
  invokespecial: 183,
  invokestatic: 184,
  invokeinterface: 185,
  invokedynamic: 186,
  anewarray: 189,
  athrow: 191,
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
  offset: number;
  opcode: number;
  /** The first operand, unsigned: a constant-pool index or a local's slot. 0 if there is none. */
  operand: number;
  /** The offsets that an `if`, a `goto` or a `switch` may jump to. */
  targets: number[];
}

export function readInstructions(bytecode: Buffer): Instruction[] {
  const instructions: Instruction[] = [];
  let offset = 0;
  while (offset < bytecode.length) {
    const opcode = bytecode.readUInt8(offset);
    const size = operandSize(opcode, bytecode, offset + 1);
    const operand = size && bytecode.readUIntBE(offset + 1, Math.min(size, 2));
    const jumps = isBranch({ opcode }) ? jumpsOf(opcode, bytecode, offset + 1, size) : [];
    instructions.push({ offset, opcode, operand, targets: jumps.map((jump) => offset + jump) });
    offset += 1 + size;
  }
  return instructions;
}

/** Whether it calls a method that the constant pool names, which `invokedynamic` does not. */
export function isInvocation({ opcode }: Instruction): boolean {
  return opcode >= OPCODE.invokevirtual && opcode <= OPCODE.invokeinterface;
}

export function isFieldAccess({ opcode }: Instruction): boolean {
  return opcode >= OPCODE.getstatic && opcode < OPCODE.invokevirtual;
}

export function isReturn({ opcode }: Instruction): boolean {
  return opcode >= 172 && opcode < OPCODE.getstatic;
}

/** Whether it pushes a local variable of any type. */
export function isLoad({ opcode }: Instruction): boolean {
  return opcode >= 21 && opcode <= 45;
}

/** Whether it may continue elsewhere than at the next instruction, returns aside. */
export function isBranch({ opcode }: { opcode: number }): boolean {
  return (opcode >= 153 && opcode <= OPCODE.lookupswitch) || (opcode >= 198 && opcode <= 201);
}

/** Whether it pushes a constant or a local variable, or converts a number. None of these can fail. */
export function isPlainOperand({ opcode }: Instruction): boolean {
  return (opcode >= OPCODE.aconstNull && opcode <= 45) || (opcode >= 133 && opcode <= 147);
}

/** The local variable from which it loads a reference, if it does. */
export function loadedSlot(instruction: Instruction): number | undefined {
  return slotOf(instruction, OPCODE.aload, OPCODE.aload0);
}

export function storedSlot(instruction: Instruction): number | undefined {
  return slotOf(instruction, OPCODE.astore, OPCODE.astore0);
}

/** The first four slots have opcodes of their own. */
function slotOf({ opcode, operand }: Instruction, any: number, first: number): number | undefined {
  if (opcode === any) return operand;
  return opcode >= first && opcode < first + 4 ? opcode - first : undefined;
}

function jumpsOf(opcode: number, bytecode: Buffer, at: number, size: number): number[] {
  if (size <= 4) return [bytecode.readIntBE(at, size)];
  const padding = -at & 3;
  const words = Array.from({ length: (size - padding) / 4 }, (_, index) =>
    bytecode.readInt32BE(at + padding + 4 * index),
  );
  // The default comes first. A table then has its bounds, and a look-up a count and pairs.
  const isTable = opcode === OPCODE.tableswitch;
  return words.filter((_, index) => index === 0 || (index > 2 && (isTable || index % 2 === 1)));
}

function operandSize(opcode: number, bytecode: Buffer, at: number): number {
  const padding = -at & 3;
  const word = (index: number): number => bytecode.readInt32BE(at + padding + 4 * index);
  if (opcode === OPCODE.tableswitch) return padding + 12 + 4 * (word(2) - word(1) + 1);
  if (opcode === OPCODE.lookupswitch) return padding + 8 + 8 * word(1);
  if (opcode === OPCODE.wide) return bytecode[at] === IINC ? 5 : 3;
  return OPERAND_SIZES.find(([first, last]) => opcode >= first && opcode <= last)?.[2] ?? 0;
}
