package dpc.host.guest.system;

import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A broken rig can boot, and then grant or refuse everything. These checks stop it. */
public final class Sanity {

  private static final Pattern CHANGE_ID = Pattern.compile("<compat-change [^>]*?\\bid=\"(\\d+)\"");

  private Sanity() {}

  public static void require(boolean holds, String claim) {
    if (!holds) throw new RigError("Android booted, but it is not true that " + claim);
  }

  /** A change that the system has not read counts as enabled, whatever an app targets. */
  static void checkCompatChanges(Object[] loaded) {
    if (loaded == null) return;
    Set<String> ids = new HashSet<>();
    try (Stream<Path> files = Files.list(Path.of(Kernel.path("/system/etc/compatconfig")))) {
      for (Path file : files.toList()) {
        CHANGE_ID.matcher(Files.readString(file))
          .results()
          .forEach(match -> ids.add(match.group(1)));
      }
    } catch (IOException failure) {
      throw new RigError("the framework jar has no readable *_compat_config.xml files: " + failure);
    }
    String claim = "it read all " + ids.size() + " compatibility changes: it has " + loaded.length;
    require(!ids.isEmpty() && loaded.length >= ids.size(), claim);
  }
}
