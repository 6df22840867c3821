package dpc.host.guest.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the package names that would match a constant. */
final class PackageNames {

  private static final Pattern WHOLE = Pattern.compile("[a-zA-Z]\\w*(\\.[a-zA-Z]\\w*)+");
  private static final Pattern PART = Pattern.compile("[a-z][a-z0-9_]{2,}");
  private static final Pattern CHOICE = Pattern.compile("\\((?:\\?:)?([^()]*)\\)\\??");
  /** Permissions, actions, interfaces, properties and files look much the same. */
  private static final Pattern NO_NAME = Pattern.compile(
    "(java|ro|persist|dalvik)\\..*|.*\\.([A-Z][A-Z0-9_]+|I[A-Z]\\w+)|.*\\.(xml|apk|jar|dex|so|txt|tmp|bak|dat|bin)"
  );
  /** So do keys, features and classes, of which stock Android has hundreds. Each costs an install. */
  private static final Pattern LIKELY = Pattern.compile("(com|org|net|io)(\\.[a-z]\\w*)+");

  private PackageNames() {}

  /** The text is a name, the start or the end of one, a list of those, or a regular expression. */
  static List<String> matching(String text, boolean isOwn) {
    List<String> names = new ArrayList<>();
    for (String choice : choicesIn(text)) {
      for (String part : literal(choice).split("[,;|]\\s*")) {
        String name = part.replaceFirst("^\\.", "any.").replaceFirst("\\.$", ".any");
        boolean isLikely = isOwn || LIKELY.matcher(name).matches();
        if (WHOLE.matcher(name).matches() && !NO_NAME.matcher(name).matches() && isLikely) {
          names.add(name);
        }
      }
    }
    return names;
  }

  /** A name that begins with this word, ends with it, and so contains it. */
  static List<String> around(String word) {
    return PART.matcher(word).matches() ? List.of(word + "." + word) : List.of();
  }

  private static List<String> choicesIn(String pattern) {
    Matcher group = CHOICE.matcher(pattern);
    if (pattern.contains(" ") || !group.find()) return List.of(pattern);
    List<String> choices = new ArrayList<>();
    for (String choice : group.group(1).split("\\|")) {
      choices.addAll(
        choicesIn(pattern.substring(0, group.start()) + choice + pattern.substring(group.end()))
      );
    }
    return choices;
  }

  private static String literal(String pattern) {
    return pattern
      .replaceAll("(?<!\\\\)\\.[*+]|[\\^$]", "")
      .replaceAll("\\[(\\w)[^\\]]*\\][*+]?", "$1")
      .replaceAll("\\\\w[*+]?", "a")
      .replaceAll("\\\\d[*+]?", "1")
      .replace("\\.", ".");
  }
}
