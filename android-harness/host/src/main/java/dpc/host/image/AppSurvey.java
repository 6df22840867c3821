package dpc.host.image;

import com.android.apksig.apk.ApkFormatException;
import dpc.host.image.BinaryXml.Event;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;

/** Says what APKs ask for, and who has signed them. */
public final class AppSurvey {

  private final List<String> facts = new ArrayList<>();

  private AppSurvey() {}

  /**
   * Takes a file that names an APK on each line, and the API level. Replaces each line with the
   * APK's facts, as a URL's query; one that cannot be read has only a "fault".
   */
  public static void main(String[] args) throws IOException {
    Path list = Path.of(args[0]);
    List<String> lines = new ArrayList<>();
    for (String path : Files.readAllLines(list)) {
      AppSurvey survey = new AppSurvey();
      try (Apk apk = new Apk(path)) {
        survey.read(apk, Integer.parseInt(args[1]));
        for (String signer : Signers.of(path)) survey.add("signer", signer);
      } catch (
        IOException
        | GeneralSecurityException
        | ApkFormatException
        | RuntimeException failure
      ) {
        survey.facts.clear();
        survey.add("fault", failure);
      }
      lines.add(String.join("&", survey.facts));
    }
    Files.write(list, lines);
  }

  private void read(Apk apk, int apiLevel) throws IOException {
    Manifest manifest = new Manifest(apk);
    Event root = manifest.tags("manifest").get(0);
    add("package", manifest.text(root, "package"));
    add("split", manifest.text(root, "split"));
    add("sharedUser", manifest.text(root, Manifest.SHARED_USER));
    int target = 1;
    for (Event sdk : manifest.tags("uses-sdk")) {
      target = manifest.number(sdk, Manifest.TARGET_SDK, manifest.number(sdk, Manifest.MIN_SDK, 1));
    }
    add("targetSdk", target);
    for (Event use : manifest.tags("uses-permission(-sdk-(23|m))?")) {
      int until = manifest.number(use, Manifest.MAX_SDK, 0);
      if (until == 0 || until >= apiLevel) add("uses", manifest.text(use, Manifest.NAME));
    }
    new Protections(apk).levels().forEach((name, level) -> add("defines", level + " " + name));
  }

  private void add(String key, Object value) {
    if (value == null) return;
    facts.add(key + "=" + URLEncoder.encode(value.toString(), StandardCharsets.UTF_8));
  }
}
