package dpc.host.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Runs D8, from its own jar, as Android's build does. */
public record Dexer(Path d8, int apiLevel, Path scratch) {
  /** Gives a jar with these classes of the other one, dexed. Null if D8 refuses them. */
  Path dex(Path jar, List<String> classes) throws IOException {
    Path input = scratch.resolve("classes.jar");
    Path output = scratch.resolve("dexed.jar");
    try (
      var all = new ZipFile(jar.toFile());
      var out = new ZipOutputStream(Files.newOutputStream(input))
    ) {
      for (String name : classes) {
        out.putNextEntry(new ZipEntry(name + ".class"));
        try (InputStream in = all.getInputStream(all.getEntry(name + ".class"))) {
          in.transferTo(out);
        }
      }
    }
    String[] args = {
      "--release",
      "--android-platform-build",
      "--min-api",
      Integer.toString(apiLevel),
      "--lib",
      System.getProperty("java.home"),
      "--classpath",
      jar.toString(),
      "--output",
      output.toString(),
      input.toString(),
    };
    try (
      var loader = new URLClassLoader(
        new URL[] { d8.toUri().toURL() },
        ClassLoader.getPlatformClassLoader()
      )
    ) {
      loader
        .loadClass("com.android.tools.r8.D8")
        .getMethod("main", String[].class)
        .invoke(null, (Object) args);
    } catch (ReflectiveOperationException refusal) {
      return null;
    }
    return output;
  }
}
