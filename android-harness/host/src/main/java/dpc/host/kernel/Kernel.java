package dpc.host.kernel;

import dpc.host.bytecode.ClassSource;
import dpc.host.image.ApkMaker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What all Android processes share: the file tree, the properties and the service registry. */
public final class Kernel {

  public static final Map<String, String> PROPERTIES = new ConcurrentHashMap<>();
  public static final Map<String, Node> SERVICES = new ConcurrentHashMap<>();
  /** The binders of the optional services, which get no stand-in. */
  public static final Set<String> AWAITED = ConcurrentHashMap.newKeySet();
  /** Why one of those will not start. */
  public static final Map<String, Throwable> FAILED = new ConcurrentHashMap<>();
  /** What this boot has planted, by the names that specs use. */
  public static final Map<String, String> SEEDS = new ConcurrentHashMap<>();

  /** The jars come from debuggable builds, which relax rules; a user build is what gets tested. */
  private static final Map<String, String> USER_BUILD = Map.of(
    "ro.build.type",
    "user",
    "ro.debuggable",
    "0",
    "ro.control_privapp_permissions",
    "enforce"
  );
  private static final Map<String, String> MACHINE = Map.of(
    // Nothing that is written outlives the JVM.
    "debug.sqlite.syncmode",
    "OFF",
    "debug.sqlite.wal.syncmode",
    "OFF",
    "ro.product.cpu.abilist",
    "arm64-v8a",
    "ro.product.cpu.abilist64",
    "arm64-v8a",
    "ro.product.cpu.abilist32",
    "",
    "pm.boot.disable_package_cache",
    "true",
    // Android otherwise puts up a warning over an app with an old target, and there are no windows.
    "ro.build.version.min_supported_target_sdk",
    "0",
    "persist.sys.binary_xml",
    "false"
  );

  /** The feature table that newer releases hand to every process in shared memory. */
  public static volatile int[] sharedFeatures;

  private static String root;
  private static ClassSource classes;
  private static ApkMaker apkMaker;

  private Kernel() {}

  public static void start(Path rootFolder, ClassSource source, ApkMaker maker) throws IOException {
    root = rootFolder.toString();
    classes = source;
    apkMaker = maker;
    Properties build = new Properties();
    try (InputStream in = source.resource("build.prop")) {
      build.load(in);
    }
    build.forEach((name, value) -> PROPERTIES.put((String) name, (String) value));
    // Android puts up a warning if this one is missing.
    PROPERTIES.putIfAbsent(
      "ro.system.build.fingerprint",
      build.getProperty("ro.build.fingerprint", "unknown")
    );
    PROPERTIES.putAll(USER_BUILD);
    PROPERTIES.putAll(MACHINE);
  }

  public static ClassSource classes() {
    return classes;
  }

  /** It is kept beside the classes, so that a later JVM needs no aapt2 for it. */
  public static byte[] apk(ApkMaker.Recipe recipe) throws IOException, InterruptedException {
    String name = "apk " + apkMaker.digestOf(recipe);
    byte[] apk = classes.pack().find(name);
    if (apk != null) return apk;
    Path file = Path.of(path("/data/local/tmp/made.apk"));
    apkMaker.make(recipe, file);
    return classes.pack().add(name, Files.readAllBytes(file));
  }

  /** Maps a device's path into the private root, which is also the working directory. */
  public static String path(String path) {
    if (path == null) return null;
    String mapped = !path.startsWith("/") || path.startsWith(root) ? path : root + path;
    if (mapped.contains("..") && !Path.of(root).resolve(mapped).normalize().startsWith(root)) {
      throw new RigError("confinement: " + path + " is outside the device's file tree");
    }
    return mapped;
  }
}
