import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Takes an android-all jar and a folder. Writes its parts there, as a build has them before dexing. */
public class Split {

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    Predicate<String> isCode = name ->
      name.endsWith(".class") && !name.matches("java/.*|META-INF/.*|.*module-info.*");
    Predicate<String> isService = name -> name.startsWith("com/android/server/");
    try (ZipFile jar = new ZipFile(args[0])) {
      copy(jar, isCode.and(isService), folder.resolve("services.jar"));
      copy(jar, isCode.and(isService.negate()), folder.resolve("framework.jar"));
      copy(
        jar,
        name -> name.matches("AndroidManifest.xml|resources.arsc|res/(xml|raw)/.+"),
        folder.resolve("framework-res.apk")
      );
      Files.createDirectories(folder.resolve("compatconfig"));
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.equals("build.prop")) Files.copy(jar.getInputStream(entry), folder.resolve(name));
        if (name.endsWith("_compat_config.xml")) Files.copy(
          jar.getInputStream(entry),
          folder.resolve("compatconfig/" + name.replace('/', '.'))
        );
      }
    }
  }

  private static void copy(ZipFile jar, Predicate<String> isWanted, Path output)
    throws IOException {
    try (
      ZipOutputStream out = new ZipOutputStream(
        new BufferedOutputStream(Files.newOutputStream(output))
      )
    ) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (!isWanted.test(entry.getName())) continue;
        out.putNextEntry(new ZipEntry(entry.getName()));
        jar.getInputStream(entry).transferTo(out);
      }
    }
  }
}
