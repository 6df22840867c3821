package dpc.host.guest.natives;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Flags that guard manifest elements. The jars lack their storage, so the generated classes answer. */
final class ManifestFlags {

  private static final List<String> PREFIXES = List.of(
    "com.android.internal.hidden_from_bootclasspath.",
    ""
  );
  private static final Pattern WORD_START = Pattern.compile("_(.)");

  private ManifestFlags() {}

  /** Null, which the parser takes for undefined, if no class knows the flag. */
  static Boolean valueOf(String flag) {
    int dot = flag.lastIndexOf('.');
    String getter = WORD_START.matcher(flag.substring(dot + 1)).replaceAll(match ->
      match.group(1).toUpperCase(Locale.ROOT)
    );
    for (String prefix : PREFIXES) {
      try {
        Class<?> flags = Class.forName(prefix + flag.substring(0, dot + 1) + "Flags");
        return (Boolean) flags.getMethod(getter).invoke(null);
      } catch (ReflectiveOperationException elsewhere) {
        continue;
      }
    }
    return null;
  }
}
