package dpc.host.image;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Makes signed APKs that hold a manifest and no code. */
public record ApkMaker(Path image, Path aapt2, Path scratch) {
  /** What manifests are linked against, where that is not the image's own framework. */
  static final String NEWER_RESOURCES = "newer-resources.apk";
  static final String FRAMEWORK_RESOURCES = "root/system/framework/framework-res.apk";
  private static final String MANIFEST = "AndroidManifest.xml";
  private static final String COMPILED = "compiled.zip";
  private static final String LINKED = "linked.apk";

  /** The package name replaces the manifest's. The resources are XML files, by name. */
  public record Recipe(
    String packageName,
    String manifest,
    Map<String, String> resources,
    SigningKey key
  ) {}

  /** Names all that the APK is made of. Each image has keys of its own. */
  public String digestOf(Recipe recipe) throws IOException {
    String parts = List.of(
      recipe.packageName(),
      recipe.manifest(),
      new TreeMap<>(recipe.resources()),
      Arrays.toString(recipe.key().certificate(image))
    ).toString();
    return UUID.nameUUIDFromBytes(parts.getBytes(StandardCharsets.UTF_8)).toString();
  }

  public void make(Recipe recipe, Path apk) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(scratch.resolve("res/xml"));
    Files.writeString(scratch.resolve(MANIFEST), recipe.manifest());
    Path newer = image.resolve(NEWER_RESOURCES);
    Path framework = Files.exists(newer) ? newer : image.resolve(FRAMEWORK_RESOURCES);
    List<String> link = new ArrayList<>(List.of("link", "-I", framework.toString(), "-o", LINKED));
    link.addAll(List.of("--manifest", MANIFEST, "--rename-manifest-package", recipe.packageName()));
    if (!recipe.resources().isEmpty()) {
      List<String> compile = new ArrayList<>(List.of("compile", "-o", COMPILED));
      for (Map.Entry<String, String> resource : recipe.resources().entrySet()) {
        compile.add(
          Files.writeString(
            folder.resolve(resource.getKey() + ".xml"),
            resource.getValue()
          ).toString()
        );
      }
      run(compile);
      link.add(COMPILED);
    }
    run(link);
    recipe.key().sign(image, scratch.resolve(LINKED), apk);
  }

  private void run(List<String> args) throws IOException, InterruptedException {
    ProcessBuilder command = new ProcessBuilder(aapt2.toString()).directory(scratch.toFile());
    command.command().addAll(args);
    Process child = command.redirectErrorStream(true).start();
    String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (child.waitFor() != 0) throw new IOException(
      "aapt2 refused the manifest: " + output.strip()
    );
  }
}
