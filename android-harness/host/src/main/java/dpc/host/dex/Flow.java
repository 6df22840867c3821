package dpc.host.dex;

import com.android.tools.smali.dexlib2.Opcode;
import com.android.tools.smali.dexlib2.iface.ExceptionHandler;
import com.android.tools.smali.dexlib2.iface.MethodImplementation;
import com.android.tools.smali.dexlib2.iface.TryBlock;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.OffsetInstruction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** A method's instructions by their position, and where each goes when it throws. */
final class Flow {

  /** Its type is a descriptor, or null if it catches everything. */
  record Handler(String type, int position) {}

  private final List<Instruction> instructions = new ArrayList<>();
  private final List<Integer> addresses = new ArrayList<>();
  private final TreeMap<Integer, Integer> positions = new TreeMap<>();
  private final List<List<Handler>> handlers;

  Flow(MethodImplementation code) {
    int address = 0;
    for (Instruction instruction : code.getInstructions()) {
      positions.put(address, instructions.size());
      addresses.add(address);
      instructions.add(instruction);
      address += instruction.getCodeUnits();
    }
    handlers = new ArrayList<>(Collections.nCopies(size(), List.of()));
    for (TryBlock<? extends ExceptionHandler> block : code.getTryBlocks()) cover(block);
  }

  int size() {
    return instructions.size();
  }

  Instruction at(int position) {
    return instructions.get(position);
  }

  boolean is(int position, Opcode opcode) {
    return position < size() && at(position).getOpcode() == opcode;
  }

  int addressOf(int position) {
    return addresses.get(position);
  }

  /** The position that lies so many code units from another. */
  int from(int position, int offset) {
    Integer found = positions.get(addressOf(position) + offset);
    if (found == null) throw new Untranslatable("it jumps to where no instruction begins");
    return found;
  }

  /** Of a jump, or of an instruction with a payload. */
  int targetOf(int position) {
    return from(position, ((OffsetInstruction) at(position)).getCodeOffset());
  }

  /** In the order in which they are tried. Empty if the instruction cannot throw. */
  List<Handler> handlersOf(int position) {
    return handlers.get(position);
  }

  private void cover(TryBlock<? extends ExceptionHandler> block) {
    List<Handler> ofBlock = new ArrayList<>();
    for (ExceptionHandler handler : block.getExceptionHandlers()) {
      ofBlock.add(
        new Handler(handler.getExceptionType(), from(0, handler.getHandlerCodeAddress()))
      );
    }
    int start = block.getStartCodeAddress();
    for (int position : positions.subMap(start, start + block.getCodeUnitCount()).values()) {
      Opcode opcode = at(position).getOpcode();
      // It throws for a null or short array, though dexlib2 says that it cannot.
      if (opcode.canThrow() || opcode == Opcode.FILL_ARRAY_DATA) handlers.set(position, ofBlock);
    }
  }
}
