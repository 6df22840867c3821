package dpc.driver;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.json.JSONObject;

/**
 * A case that has run, and the assertions that let its test stand alone under any runner. Their
 * messages end up in logs, so none quotes what was observed. Each begins with its verdict, which
 * {@code dpc import} reads.
 */
public final class Experiment {

  private static final double RATE_TOLERANCE = 1.1;

  private final PlannedTest test;
  private final Run trial;
  /** Null if the case has none. */
  private final Run control;

  Experiment(PlannedTest test, Run trial, Run control) {
    this.test = test;
    this.trial = trial;
    this.control = control;
  }

  public void assertNothingLeaked() {
    assertFalse(
      "violated: the restricted app got the protected thing",
      new Evidence(test, trial).isLeak()
    );
  }

  public void assertControlSucceeded() {
    boolean succeeded = new Evidence(test, observedControl()).isSuccess();
    assertTrue("inconclusive: the control did not succeed, so a refusal proves nothing", succeeded);
  }

  public void assertPutToTest() {
    assertFalse("inconclusive: the app was not installed", trial.observation.has("installFailure"));
    boolean isReached = trial.observation.optBoolean("reached") || test.expect.has("beforeCall");
    assertTrue("inconclusive: the app never reached the call", isReached);
  }

  public void assertRefusedBy(Refusal... forms) {
    assertPutToTest();
    boolean isAsDocumented = Arrays.stream(forms).anyMatch(form ->
      form.isFormOf(trial.observation)
    );
    assertTrue("mismatch: the refusal had another form", isAsDocumented);
  }

  public void assertNotInstalled() {
    assertTrue("violated: the app was installed", trial.observation.has("installFailure"));
  }

  public void assertSucceeded() {
    assertTrue(
      "mismatch: the exempt app did not get the protected thing",
      new Evidence(test, trial).isSuccess()
    );
  }

  public void assertPrompted(String... ids) {
    assertNothingGained();
    assertFalse("mismatch: no permission prompt was shown", promptOf(trial).isEmpty());
    assertTrue(
      "mismatch: the prompt lacks one of " + Arrays.toString(ids),
      promptOf(trial).containsAll(Arrays.asList(ids))
    );
    if (control != null) assertTrue(
      "inconclusive: the control got a prompt too",
      promptOf(observedControl()).isEmpty()
    );
  }

  public void assertNotPrompted() {
    assertNothingGained();
    assertFalse(
      "inconclusive: the control got no prompt either",
      promptOf(observedControl()).isEmpty()
    );
    assertTrue("mismatch: a permission prompt was shown", promptOf(trial).isEmpty());
  }

  /** By the views' text. Only the judge reads the pictures. */
  public void assertHidden(String text) {
    assertFalse("violated: the app's screen shows the text", shows(trial, text));
    assertTrue(
      "inconclusive: the control's screen does not show the text",
      shows(observedControl(), text)
    );
  }

  public void assertShown(String text) {
    assertTrue("mismatch: the app's screen does not show the text", shows(trial, text));
    if (control != null) assertFalse(
      "inconclusive: the control's screen shows the text too",
      shows(observedControl(), text)
    );
  }

  public void assertRateAtMost(double limit) {
    double rate = completed(trial).optDouble("rate", 0);
    assertTrue(
      "violated: the app got " + rate + " callbacks a second",
      rate > 0 && rate <= limit * RATE_TOLERANCE
    );
    double unlimited = completed(observedControl()).optDouble("rate", 0);
    assertTrue(
      "inconclusive: the control got only " + unlimited + " a second",
      unlimited > limit * RATE_TOLERANCE
    );
  }

  public void assertReplaced() {
    assertFalse(
      "violated: the app got the real " + test.seed,
      new Evidence(test, trial).hasSeed(test.seed)
    );
    Object returned = completed(trial).opt("returned");
    boolean isSubstitute =
      returned instanceof String &&
      Data.isData(returned) &&
      formOf((String) returned).equals(formOf(trial.seeds.optString(test.seed)));
    assertTrue("mismatch: the app got nothing like the " + test.seed, isSubstitute);
  }

  private void assertNothingGained() {
    List<String> gained = Json.list(
      completed(trial).optJSONObject("prompt").optJSONArray("gained"),
      String.class
    );
    assertTrue("violated: the app got " + gained + " without the user's consent", gained.isEmpty());
  }

  private Run observedControl() {
    assertTrue("inconclusive: the case has no control", control != null);
    control.requireObserved("the control: ");
    return control;
  }

  private static JSONObject completed(Run run) {
    assertTrue("inconclusive: the call was not reached, or threw", run.isCompleted());
    return run.observation;
  }

  private static List<String> promptOf(Run run) {
    return Json.list(completed(run).optJSONObject("prompt").optJSONArray("ids"), String.class);
  }

  private static boolean shows(Run run, String text) {
    return lettersOf(completed(run).optJSONObject("screen").optString("viewText")).contains(
      lettersOf(text)
    );
  }

  private static String lettersOf(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private static String formOf(String text) {
    return text.replaceAll("[A-Za-z0-9]", "x");
  }
}
