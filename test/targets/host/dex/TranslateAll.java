import dpc.host.bytecode.ClassPath;
import dpc.host.dex.DexClasses;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Outlines and translates every class of these jars. Prints each method that fails, and then how many have code. */
public class TranslateAll {

  public static void main(String[] args) throws Exception {
    List<Path> jars = Arrays.stream(args).map(Path::of).toList();
    ClassPath all = new ClassPath(jars, null);
    long methods = 0;
    for (Path jar : jars) {
      DexClasses dex = new DexClasses(new ZipFile(jar.toFile()));
      for (String name : dex.names()) {
        dex.outline(name, new ClassNode());
        ClassNode type = new ClassNode();
        new ClassReader(dex.translate(name, all::isInterface, System.out::println)).accept(type, 0);
        methods += type.methods
          .stream()
          .filter(method -> method.instructions.size() > 0)
          .count();
      }
    }
    System.out.println(methods);
  }
}
