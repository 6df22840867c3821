package dpc.host.bytecode;

import dpc.host.image.OwnBuild;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a user's own classes as class files, for what cannot read dex: the API index and javac. */
public final class Undexer {

  private Undexer() {}

  /** Takes the jar to write, the stock jar and the overlays. Of a build, it takes what has changed. */
  public static void main(String[] args) throws IOException {
    OwnBuild build = OwnBuild.ofThisJvm();
    List<Path> jars = new ArrayList<>(Arrays.stream(args, 2, args.length).map(Path::of).toList());
    int overlays = jars.size();
    if (build != null) jars.addAll(build.jars());
    jars.add(Path.of(args[1]));
    ClassPath all = new ClassPath(jars, null);
    Set<String> names = new TreeSet<>();
    for (int position = 0; position < overlays; position++) names.addAll(all.jar(position).names());
    if (build != null) {
      for (String changed : Files.readAllLines(build.changedClasses())) {
        // An AIDL interface has no code, so a new method shows only in its stub and its proxy.
        String name = changed.replace('.', '/');
        for (int end = name.length(); end > 0; end = name.lastIndexOf('$', end - 1)) {
          names.add(name.substring(0, end));
        }
      }
    }
    try (
      var out = new ZipOutputStream(
        new BufferedOutputStream(Files.newOutputStream(Path.of(args[0])))
      )
    ) {
      for (String name : names) {
        byte[] code = all.read(name);
        if (code == null) continue;
        out.putNextEntry(new ZipEntry(name + ".class"));
        out.write(code);
      }
    }
  }
}
