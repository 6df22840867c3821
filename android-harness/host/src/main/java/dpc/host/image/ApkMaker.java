package dpc.host.image;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes signed APKs that hold a manifest and no code. */
public record ApkMaker(Path image, Path aapt2, Path scratch) {
  /** What manifests are linked against, where that is not the image's own framework. */
  static final String NEWER_RESOURCES = "newer-resources.apk";
  static final String FRAMEWORK_RESOURCES = "root/system/framework/framework-res.apk";

  /** The package name replaces the manifest's. */
  public void make(String manifest, String packageName, SigningKey key, Path apk)
    throws IOException, InterruptedException {
    Files.createDirectories(scratch);
    Path source = Files.writeString(scratch.resolve("AndroidManifest.xml"), manifest);
    Path linked = scratch.resolve("linked.apk");
    Path newer = image.resolve(NEWER_RESOURCES);
    Path resources = Files.exists(newer) ? newer : image.resolve(FRAMEWORK_RESOURCES);
    List<String> command = List.of(
      aapt2.toString(),
      "link",
      "-I",
      resources.toString(),
      "--manifest",
      source.getFileName().toString(),
      "--rename-manifest-package",
      packageName,
      "-o",
      linked.toString()
    );
    Process link = new ProcessBuilder(command)
      .directory(scratch.toFile())
      .redirectErrorStream(true)
      .start();
    String output = new String(link.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (link.waitFor() != 0) throw new IOException("aapt2 refused the manifest: " + output.strip());
    key.sign(image, linked, apk);
    Files.delete(source);
    Files.delete(linked);
  }
}
