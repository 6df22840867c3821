package dpc.host;

import dpc.host.bytecode.AddedServices;
import dpc.host.image.Apk;
import dpc.host.image.OwnBuild;
import dpc.host.image.ResourceTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Lists the services that a build and its overlays add. */
public final class ServiceSurvey {

  private static final String DEVICE_SPECIFIC = "config_deviceSpecificSystemServices";

  private ServiceSurvey() {}

  /**
   * Takes the file to write, the stock jar, the classes that the user has named, with commas
   * between, and the overlays. Each line of the file has, with tabs between, "started", "other" or
   * "missing", a class, and perhaps the name that it is registered under.
   */
  public static void main(String[] args) throws IOException, AnalyzerException {
    OwnBuild build = OwnBuild.ofThisJvm();
    Path stock = Path.of(args[1]);
    List<Path> jars = new ArrayList<>(Arrays.stream(args, 3, args.length).map(Path::of).toList());
    if (build != null) jars.addAll(build.jars());
    AddedServices added = new AddedServices(jars, stock);
    Map<String, String> started = added.started();
    if (build != null) {
      for (String name : deviceSpecificIn(build.resourcesOr(stock))) {
        started.putIfAbsent(name.replace('.', '/'), null);
      }
    }
    List<String> lines = new ArrayList<>();
    started.forEach((type, name) -> lines.add(line("started", type, name)));
    for (int position = 0; position < jars.size(); position++) {
      if (build != null && build.isOfApex(jars.get(position))) continue;
      for (String type : added.in(position)) lines.add(line("other", type, null));
    }
    for (String type : args[2].split(",")) {
      if (!added.has(type.replace('.', '/'))) lines.add(line("missing", type, null));
    }
    Files.write(Path.of(args[0]), lines);
  }

  private static List<String> deviceSpecificIn(Path apk) throws IOException {
    ResourceTable resources = Apk.open(apk.toString()).resources();
    ResourceTable.Entry array = resources.find(resources.identify("array", DEVICE_SPECIFIC));
    if (array == null) return List.of();
    return array
      .items()
      .stream()
      .map(item -> resources.strings().get(resources.resolve(item).data()))
      .toList();
  }

  private static String line(String kind, String type, String name) {
    return kind + "\t" + type.replace('/', '.') + (name == null ? "" : "\t" + name);
  }
}
