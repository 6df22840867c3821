package dpc.driver;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.function.ObjIntConsumer;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.AssumptionViolatedException;

/** Puts made-up runs to a test's assertions, so that they can be compared with the judge. */
public final class Replay {

  private static final Path FOLDER = Paths.get(System.getProperty("dpc.project"), "generated");

  private Replay() {}

  /** Reads {@code experiments.json}, and writes the verdict of each to {@code verdicts.json}. */
  public static void all(ObjIntConsumer<Experiment> assertionsByForm) throws Exception {
    byte[] input = Files.readAllBytes(FOLDER.resolve("experiments.json"));
    JSONArray experiments = new JSONArray(new String(input, StandardCharsets.UTF_8));
    JSONArray verdicts = new JSONArray();
    Catalogue catalogue = new Catalogue(Cases.device());
    for (JSONObject one : Json.list(experiments, JSONObject.class)) {
      Run control = one.has("control") ? new Run(one.getJSONObject("control")) : null;
      PlannedTest test = new PlannedTest(one.getJSONObject("test"));
      Experiment experiment = new Experiment(
        test,
        catalogue,
        new Run(one.getJSONObject("trial")),
        control,
        one.getBoolean("isJudged")
      );
      try {
        assertionsByForm.accept(experiment, one.getInt("form"));
        verdicts.put("enforced");
      } catch (AssumptionViolatedException skip) {
        verdicts.put("skipped");
      } catch (AssertionError stated) {
        verdicts.put(stated.getMessage().split(":")[0]);
      } catch (IllegalStateException broken) {
        verdicts.put("error");
      }
    }
    Files.write(
      FOLDER.resolve("verdicts.json"),
      verdicts.toString().getBytes(StandardCharsets.UTF_8)
    );
  }
}
