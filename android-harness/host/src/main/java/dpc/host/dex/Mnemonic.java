package dpc.host.dex;

import com.android.tools.smali.dexlib2.Opcode;
import java.util.Arrays;
import java.util.List;

/** An opcode's name in words: {@code add-int/2addr} is the verb "add" and the noun "int". */
record Mnemonic(String verb, String noun, String last) {
  private static final List<Mnemonic> ALL = Arrays.stream(Opcode.values())
    .map(opcode -> opcode.name.split("[-/]"))
    .map(words -> new Mnemonic(words[0], words.length > 1 ? words[1] : "", words[words.length - 1]))
    .toList();

  static Mnemonic of(Opcode opcode) {
    return ALL.get(opcode.ordinal());
  }
}
