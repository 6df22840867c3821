package dpc.host.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cache's copy of a user's build. The folder has the build's {@code files} as a device has
 * them, the {@code build.prop} of all partitions, {@code class-path.txt} with its jars in order,
 * {@code changed.txt} with the classes that it has added or changed, and an empty file
 * {@code optimised} if R8 has optimised its services.
 */
public record OwnBuild(Path folder) {
  /** Null where this JVM runs no build. */
  public static OwnBuild ofThisJvm() {
    String folder = System.getProperty("dpc.build");
    return folder == null ? null : new OwnBuild(Path.of(folder));
  }

  public List<String> jarNames() throws IOException {
    return Files.readAllLines(folder.resolve("class-path.txt"));
  }

  public List<Path> jars() throws IOException {
    return jarNames().stream().map(this::file).toList();
  }

  public Path properties() {
    return folder.resolve("build.prop");
  }

  public Path changedClasses() {
    return folder.resolve("changed.txt");
  }

  public void markOptimised() throws IOException {
    Files.createFile(folder.resolve("optimised"));
  }

  public boolean isOptimised() {
    return Files.exists(folder.resolve("optimised"));
  }

  /** The build's, or else the stock jar, which has the same entries. */
  public Path resourcesOr(Path stockJar) {
    Path own = file("system/framework/framework-res.apk");
    return Files.exists(own) ? own : stockJar;
  }

  public boolean isOfApex(Path jar) {
    return jar.startsWith(file("apex"));
  }

  Path file(String devicePath) {
    return folder.resolve("files").resolve(devicePath);
  }

  /** The device's paths of the files in folders of this name, such as "permissions". */
  List<String> configFiles(String kind) throws IOException {
    try (Stream<Path> all = Files.walk(file(""))) {
      return all
        .filter(path -> path.getParent().endsWith("etc/" + kind))
        .map(path -> file("").relativize(path).toString())
        .sorted()
        .toList();
    }
  }
}
