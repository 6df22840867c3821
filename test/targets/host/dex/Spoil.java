import com.android.tools.smali.dexlib2.DexFileFactory;
import com.android.tools.smali.dexlib2.Opcode;
import com.android.tools.smali.dexlib2.iface.DexFile;
import com.android.tools.smali.dexlib2.iface.Method;
import com.android.tools.smali.dexlib2.immutable.ImmutableMethod;
import com.android.tools.smali.dexlib2.immutable.ImmutableMethodImplementation;
import com.android.tools.smali.dexlib2.immutable.instruction.ImmutableInstruction11n;
import com.android.tools.smali.dexlib2.immutable.instruction.ImmutableInstruction11x;
import com.android.tools.smali.dexlib2.rewriter.DexRewriter;
import com.android.tools.smali.dexlib2.rewriter.Rewriter;
import com.android.tools.smali.dexlib2.rewriter.RewriterModule;
import com.android.tools.smali.dexlib2.rewriter.Rewriters;
import com.android.tools.smali.dexlib2.writer.io.MemoryDataStore;
import com.android.tools.smali.dexlib2.writer.pool.DexPool;
import java.io.FileOutputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Takes a dexed jar, a method's name and an output jar. In that, the method throws the number 1. */
public class Spoil {

  public static void main(String[] args) throws Exception {
    RewriterModule module = new RewriterModule() {
      @Override
      public Rewriter<Method> getMethodRewriter(Rewriters all) {
        return method -> method.getName().equals(args[1]) ? spoil(method) : method;
      }
    };
    DexFile dex = DexFileFactory.loadDexFile(args[0], null);
    MemoryDataStore spoilt = new MemoryDataStore();
    DexPool.writeTo(spoilt, new DexRewriter(module).getDexFileRewriter().rewrite(dex));
    try (ZipOutputStream out = new ZipOutputStream(new FileOutputStream(args[2]))) {
      out.putNextEntry(new ZipEntry("classes.dex"));
      out.write(spoilt.getData());
    }
  }

  private static Method spoil(Method method) {
    var code = List.of(
      new ImmutableInstruction11n(Opcode.CONST_4, 0, 1),
      new ImmutableInstruction11x(Opcode.THROW, 0)
    );
    return new ImmutableMethod(
      method.getDefiningClass(),
      method.getName(),
      method.getParameters(),
      method.getReturnType(),
      method.getAccessFlags(),
      null,
      null,
      new ImmutableMethodImplementation(
        method.getImplementation().getRegisterCount(),
        code,
        null,
        null
      )
    );
  }
}
