package dpc.host;

import dpc.host.bytecode.Changes;
import dpc.host.bytecode.ClassPath;
import dpc.host.bytecode.Dexer;
import dpc.host.bytecode.KeepRules;
import dpc.host.image.Apk;
import dpc.host.image.CompatConfig;
import dpc.host.image.OwnBuild;
import dpc.host.image.Protections;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.zip.ZipFile;

/** Lists what a build has, and what the stock jar has. It fails on a file that cannot be read. */
public final class Survey {

  private Survey() {}

  /**
   * Takes a build's folder, the stock jar, D8's jar, a folder for scratch, the API level and the
   * keep rules. Writes the build's changed classes, and in the scratch folder survey.txt: lines of a
   * title and its items, with tabs between.
   */
  public static void main(String[] args) {
    OwnBuild build = new OwnBuild(Path.of(args[0]));
    Path stock = Path.of(args[1]);
    Path scratch = Path.of(args[3]);
    Dexer dexer = new Dexer(Path.of(args[2]), Integer.parseInt(args[4]), scratch);
    try {
      List<String> lines = lines(build, stock);
      KeepRules rules = new KeepRules(Path.of(args[5]), build.jars(), stock);
      lines.add(line("needed members", rules.needed()));
      lines.add(line("lacking members", rules.lacking()));
      if (rules.isOptimised()) build.markOptimised();
      if (rules.lacking().isEmpty()) {
        Files.write(build.changedClasses(), Changes.between(build.jars(), stock, dexer));
      }
      Files.writeString(scratch.resolve("survey.txt"), String.join("\n", lines));
    } catch (IOException failure) {
      System.err.println(failure.getMessage());
      System.exit(1);
    }
  }

  private static List<String> lines(OwnBuild build, Path stock) throws IOException {
    List<String> lines = new ArrayList<>();
    List<Path> jars = build.jars();
    for (int index = 0; index < jars.size(); index++) {
      lines.add(line(build.jarNames().get(index), ClassPath.classesOf(jars.get(index))));
    }
    lines.add(line("stock classes", ClassPath.classesOf(stock)));
    Protections own = protectionsIn(build.resourcesOr(stock));
    lines.add(line("loosened permissions", own.loosenedSince(protectionsIn(stock))));
    try (ZipFile jar = new ZipFile(stock.toFile())) {
      lines.add(line("stock changes", new CompatConfig(jar, build).idsFromStock()));
    }
    return lines;
  }

  private static Protections protectionsIn(Path resources) throws IOException {
    try {
      Apk apk = Apk.open(resources.toString());
      apk.read("resources.arsc");
      return new Protections(apk);
    } catch (IOException | RuntimeException failure) {
      throw new IOException(
        resources.getFileName() + " is not the framework's resources: " + failure
      );
    }
  }

  private static String line(String title, Collection<String> items) {
    return items.isEmpty() ? title : title + "\t" + String.join("\t", items);
  }
}
