import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/** Has ASM read, verify and write some large classes, which runs much of its code. */
public class UsesLibrary {

  private static final List<String> CLASSES = List.of(
    "java.lang.String",
    "java.math.BigDecimal",
    "java.util.concurrent.ConcurrentHashMap",
    "java.util.stream.Collectors"
  );

  public static int rewrite(int which) throws IOException, AnalyzerException {
    ClassNode type = new ClassNode();
    new ClassReader(CLASSES.get(which & 3)).accept(type, ClassReader.EXPAND_FRAMES);
    for (MethodNode method : type.methods)
      new Analyzer<>(new BasicVerifier()).analyze(type.name, method);
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.accept(out);
    return Arrays.hashCode(out.toByteArray());
  }
}
