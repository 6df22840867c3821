package dpc.build;

import com.android.apksig.ApkSigner;
import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.OutputMode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts a manifest, the probe app's code and some probes into a signed APK, once for each content. */
final class ProbeAppMaker {

  /**
   * @param framework the jar against whose resources the manifest is linked
   * @param probes folders of classes. Their paths, and the jar's, follow their content.
   */
  record Order(String name, String manifest, String framework, String key, List<String> probes) {}

  private static final int OLDEST_DEVICE = 28;

  private final Path aapt2;
  private final Path cache;
  private final Map<String, byte[]> code;
  private final Map<String, ApkSigner.SignerConfig> signers = new HashMap<>();

  ProbeAppMaker(Path aapt2, Path probeApk, Map<String, SigningKey> keys, Path cache)
    throws Exception {
    this.aapt2 = aapt2;
    this.cache = cache;
    code = Tools.unzip(probeApk, "classes\\d*\\.dex");
    for (String name : keys.keySet()) signers.put(name, keys.get(name).signer());
  }

  Path make(Order order) throws Exception {
    ApkSigner.SignerConfig signer = signers.get(order.key());
    List<byte[]> inputs = new ArrayList<>(code.values());
    inputs.add(signer.getCertificates().get(0).getEncoded());
    inputs.add(order.toString().getBytes(StandardCharsets.UTF_8));
    Path apk = cache.resolve(Tools.sha256(inputs) + ".apk");
    if (Files.exists(apk)) return apk;

    Path work = Files.createTempDirectory(cache, "draft-");
    try {
      Map<String, byte[]> entries = link(order, work);
      entries.putAll(code);
      entries.put("classes" + (code.size() + 1) + ".dex", dex(order.probes(), work));
      Path unsigned = work.resolve("unsigned.apk");
      Path signed = work.resolve("signed.apk");
      Tools.zip(entries, unsigned);
      // The signer also aligns what is not compressed.
      new ApkSigner.Builder(List.of(signer))
        .setInputApk(unsigned.toFile())
        .setOutputApk(signed.toFile())
        .setV4SigningEnabled(false)
        .build()
        .sign();
      return Files.move(signed, apk, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      for (Path file : filesIn(work)) Files.delete(file);
      Files.delete(work);
    }
  }

  private Map<String, byte[]> link(Order order, Path work) throws Exception {
    Path manifest = Files.writeString(work.resolve("AndroidManifest.xml"), order.manifest());
    Path linked = work.resolve("linked.apk");
    Tools.run(
      List.of(aapt2.toString(), "link", "-I", resourcesOf(order.framework()).toString()),
      List.of("--manifest", manifest.toString(), "-o", linked.toString())
    );
    return Tools.unzip(linked, ".*");
  }

  /** aapt2 would spend most of its time on the jar's classes, and on inflating its table. */
  private synchronized Path resourcesOf(String jar) throws Exception {
    Path resources = cache.resolve(
      Tools.sha256(List.of(jar.getBytes(StandardCharsets.UTF_8))) + ".jar"
    );
    if (Files.exists(resources)) return resources;
    Path draft = cache.resolve("resources.draft");
    Tools.zip(Tools.unzip(Path.of(jar), "resources\\.arsc|AndroidManifest\\.xml"), draft);
    return Files.move(draft, resources, StandardCopyOption.ATOMIC_MOVE);
  }

  /** These are the very classes that passed the probe's checks. */
  private static byte[] dex(List<String> folders, Path work)
    throws IOException, CompilationFailedException {
    D8Command.Builder command = D8Command.builder()
      .setMinApiLevel(OLDEST_DEVICE)
      .setOutput(work, OutputMode.DexIndexed);
    for (String folder : folders) {
      for (Path file : filesIn(Path.of(folder))) {
        if (file.toString().endsWith(".class")) command.addProgramFiles(file);
      }
    }
    D8.run(command.build());
    return Files.readAllBytes(work.resolve("classes.dex"));
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
