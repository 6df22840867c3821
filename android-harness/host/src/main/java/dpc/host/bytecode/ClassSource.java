package dpc.host.bytecode;

import dpc.host.image.OwnBuild;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The bytecode of Android processes: the guest runtime, the overlays, a user's build, and the framework. */
public final class ClassSource {

  private static final String PROPERTIES = "build.prop";

  private final Path runtime;
  private final OwnBuild build = OwnBuild.ofThisJvm();
  /** Among the base layer's jars. A build's come before it. */
  private final int frameworkPosition;
  private final Set<String> loadedFromStock = ConcurrentHashMap.newKeySet();
  private final Set<String> changed;
  private final int overlayCount;
  private final Set<Integer> loadedOverlays = ConcurrentHashMap.newKeySet();
  /** It knows nothing of the overlays, so boots with others can use its pack. */
  private final Layer base;
  private final Layer overlaid;

  /** Each pack is a file, named for the jars whose classes it keeps. */
  public ClassSource(Path runtime, Path framework, Path pack, List<Path> overlays, Path overlayPack)
    throws IOException {
    this.runtime = runtime;
    overlayCount = overlays.size();
    List<Path> jars = new ArrayList<>(build == null ? List.of() : build.jars());
    changed = build == null ? Set.of() : Set.copyOf(Files.readAllLines(build.changedClasses()));
    frameworkPosition = jars.size();
    jars.add(framework);
    base = new Layer(new ClassPath(jars, null), pack);
    overlaid = overlays.isEmpty()
      ? base
      : new Layer(new ClassPath(overlays, base.jars), overlayPack);
  }

  /** Whether all processes use one copy of the class. */
  public static boolean isShared(String name) {
    return name.startsWith("java.") || (name.startsWith("dpc.host.") && !isGuest(name));
  }

  /** Null if there is no such class. An app's can be initialised again, and the system's cannot. */
  public byte[] find(String name, boolean isForApp) throws IOException {
    int overlay = overlayOf(name);
    if (overlay < 0 && isFromStock(name)) loadedFromStock.add(name);
    if (overlay >= 0) loadedOverlays.add(overlay);
    return (overlay < 0 ? base : overlaid).find(name, isForApp);
  }

  public byte[] findProbe(Path folder, String name) throws IOException {
    Path file = folder.resolve(internal(name) + ".class");
    if (!Files.exists(file)) return null;
    return StaticsRewriter.rewrite(overlaid.rewriter.rewriteProbe(Files.readAllBytes(file)));
  }

  /** Null if there is no such file. A build's properties follow the framework's, and so replace them. */
  public InputStream resource(String name) throws IOException {
    if (build != null && name.equals(PROPERTIES)) {
      InputStream stock = base.jars.jar(frameworkPosition).open(name);
      return new SequenceInputStream(stock, Files.newInputStream(build.properties()));
    }
    InputStream found = null;
    for (int position = 0; found == null && position <= frameworkPosition; position++) {
      found = base.jars.jar(position).open(name);
    }
    return found;
  }

  /** Those that stand in for classes which a user's build lacks. */
  public List<String> loadedFromStock(String prefix) {
    return loadedFromStock
      .stream()
      .filter(name -> name.startsWith(prefix))
      .toList();
  }

  /** The positions of the overlays from which a class has been loaded. */
  public Set<Integer> loadedOverlays() {
    return new TreeSet<>(loadedOverlays);
  }

  public List<String> withoutOverlaid(List<String> names) {
    return names
      .stream()
      .filter(name -> overlayOf(name) < 0)
      .toList();
  }

  /** The top-level classes of one of the guest's packages, in order. */
  public List<String> guestClassesIn(String packageName) {
    return Arrays.stream(runtime.resolve(internal(packageName)).toFile().list())
      .filter(file -> !file.contains("$"))
      .map(file -> packageName + "." + file.replace(".class", ""))
      .sorted()
      .toList();
  }

  public ClassPack pack() {
    return base.pack;
  }

  /** A JVM that has run no app does not know what is typical, and saves nothing. */
  public void savePack() {
    if (base.pack.appClasses().isEmpty()) return;
    base.pack.save();
    overlaid.pack.save();
  }

  private boolean isFromStock(String name) {
    return build != null && base.jars.positionOf(internal(name)) == frameworkPosition;
  }

  private int overlayOf(String name) {
    if (overlayCount == 0 || isGuest(name)) return -1;
    for (int index = 0; index < overlayCount; index++) {
      if (overlaid.jars.jar(index).has(internal(name))) return index;
    }
    return -1;
  }

  private static boolean isGuest(String name) {
    return (
      name.startsWith("dpc.host.guest.") ||
      name.startsWith("dpc.probe.") ||
      name.startsWith("dpc.script.")
    );
  }

  private static String internal(String name) {
    return name.replace('.', '/');
  }

  /** Classes that are translated and rewritten on first use, and then kept. */
  private final class Layer {

    final ClassPath jars;
    final ClassPack pack;
    final Rewriter rewriter;

    Layer(ClassPath jars, Path packFile) throws IOException {
      this.jars = jars;
      pack = new ClassPack(packFile);
      rewriter = new Rewriter(jars::isPhantom);
    }

    byte[] find(String name, boolean isForApp) throws IOException {
      String key = isForApp ? "app " + name : name;
      byte[] code = pack.find(key);
      if (code != null) return code;
      try {
        code = isForApp ? find(name, false) : make(name);
        if (code == null) return null;
        if (isForApp) code = StaticsRewriter.rewrite(code);
      } catch (RuntimeException failure) {
        // Android might take it for an exception of its own.
        throw new IOException(failure);
      }
      return pack.add(key, code);
    }

    private byte[] make(String name) throws IOException {
      Path guest = isGuest(name) ? runtime.resolve(internal(name) + ".class") : null;
      if (guest != null && Files.exists(guest)) return Files.readAllBytes(guest);
      if (jars.isPhantom(internal(name))) return StandInWriter.emptyClass(name);
      byte[] code = jars.read(internal(name));
      if (code == null) return null;
      code = rewriter.rewrite(code);
      if (this != base) return code;
      if (isFromStock(name)) return Marker.mark(code, "stock");
      return changed.contains(name) ? Marker.mark(code, "changed") : code;
    }
  }
}
