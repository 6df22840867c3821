package dpc.host.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The bytecode of Android processes: the guest runtime, then the overlays, then the framework. */
public final class ClassSource {

  private final Path runtime;
  private final ZipFile framework;
  private final List<ZipFile> overlays = new ArrayList<>();
  private final Set<Integer> loadedOverlays = ConcurrentHashMap.newKeySet();
  private final Map<String, byte[]> unpacked = new ConcurrentHashMap<>();
  private final ClassPack pack;
  private final Rewriter rewriter = new Rewriter(this::isPhantom);

  /** The first jar is the framework, and the rest are overlays. */
  public ClassSource(Path runtime, Path packFile, List<Path> jars) throws IOException {
    this.runtime = runtime;
    framework = new ZipFile(jars.get(0).toFile());
    for (Path overlay : jars.subList(1, jars.size())) overlays.add(new ZipFile(overlay.toFile()));
    pack = new ClassPack(packFile);
  }

  /** Whether all processes use one copy of the class. */
  public static boolean isShared(String name) {
    return name.startsWith("java.") || (name.startsWith("dpc.host.") && !isGuest(name));
  }

  /** Null if there is no such class. */
  public byte[] find(String name) throws IOException {
    int overlay = overlayOf(name);
    if (overlay >= 0) loadedOverlays.add(overlay);
    byte[] code = overlay < 0 ? pack.find(name) : null;
    if (code == null) code = unpacked.get(name);
    if (code == null) code = make(name, overlay < 0 ? framework : overlays.get(overlay));
    return code;
  }

  public byte[] findProbe(Path folder, String name) throws IOException {
    Path file = folder.resolve(fileOf(name));
    return Files.exists(file) ? rewriter.rewriteProbe(Files.readAllBytes(file)) : null;
  }

  /** Null if the framework has no such file. */
  public InputStream resource(String name) throws IOException {
    ZipEntry entry = framework.getEntry(name);
    return entry == null ? null : framework.getInputStream(entry);
  }

  /** The positions of the overlays from which a class has been loaded. */
  public Set<Integer> loadedOverlays() {
    return new TreeSet<>(loadedOverlays);
  }

  public List<String> withoutOverlaid(List<String> names) {
    if (overlays.isEmpty()) return names;
    return names
      .stream()
      .filter(name -> overlayOf(name) < 0)
      .toList();
  }

  public ClassPack pack() {
    return pack;
  }

  /** Only stock code is kept, since boots without the overlays use the same pack. */
  public void savePack() {
    if (overlays.isEmpty() && !unpacked.isEmpty()) pack.saveWith(Map.copyOf(unpacked));
  }

  private byte[] make(String name, ZipFile jar) throws IOException {
    String file = fileOf(name);
    ZipEntry entry = jar.getEntry(file);
    byte[] code;
    if (isGuest(name) && Files.exists(runtime.resolve(file))) {
      code = Files.readAllBytes(runtime.resolve(file));
    } else if (entry != null) {
      try (InputStream in = jar.getInputStream(entry)) {
        code = rewriter.rewrite(in.readAllBytes());
      }
    } else if (isPhantom(name.replace('.', '/'))) {
      code = StandInWriter.emptyClass(name);
    } else {
      return null;
    }
    unpacked.put(name, code);
    return code;
  }

  private int overlayOf(String name) {
    for (int index = 0; index < overlays.size(); index++) {
      if (!isGuest(name) && overlays.get(index).getEntry(fileOf(name)) != null) return index;
    }
    return -1;
  }

  /** The jars refer to server classes of mainline modules without having them. */
  private boolean isPhantom(String internalName) {
    return Patches.isInModule(internalName) && framework.getEntry(internalName + ".class") == null;
  }

  private static boolean isGuest(String name) {
    return name.startsWith("dpc.host.guest.") || name.startsWith("dpc.probe.");
  }

  private static String fileOf(String name) {
    return name.replace('.', '/') + ".class";
  }
}
