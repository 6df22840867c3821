package dpc.host.dex;

import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** What one instruction does to the registers. The analysis takes notes, and the writer writes. */
interface Registers {
  /** What the register holds before the instruction. */
  Value peek(int register);

  /** Pushes the register. */
  void load(int register, Kind kind);

  /** Pops the instruction's result into the register. Nothing after it can throw. */
  void store(int register, Type type);

  /** Sets the register to a value that has a constant. */
  void set(int register, Value constant);

  void copy(int to, int from);

  /** Names an instruction that this one may jump to. */
  Label jumpTo(int position);
}
