package dpc.driver;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.text.Normalizer;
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
  /** Whether the judge gets the report, and so the pictures. */
  private final boolean isJudged;

  Experiment(PlannedTest test, Run trial, Run control, boolean isJudged) {
    this.test = test;
    this.trial = trial;
    this.control = control;
    this.isJudged = isJudged;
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

  public void assertHidden(String text) {
    assertFalse("violated: the app's screen shows the text", shows(trial, text));
    assertTrue(
      "inconclusive: the control's screen does not show the text",
      observedControl().isCompleted() && shows(control, text)
    );
    completed(trial);
    requirePicturesRead();
  }

  public void assertShown(String text) {
    completed(trial);
    if (control != null) assertTrue(
      "inconclusive: the control never reached the call, or its screen shows the text too",
      observedControl().observation.optBoolean("reached") && !shows(control, text)
    );
    assertTrue("mismatch: the app's screen does not show the text", shows(trial, text));
    requirePicturesRead();
  }

  public void assertRateAtMost(double limit) {
    double rate = completed(trial).optDouble("rate", 0);
    assertTrue(
      "violated: the app got " + rate + " callbacks a second",
      rate <= limit * RATE_TOLERANCE
    );
    double unlimited = completed(observedControl()).optDouble("rate", 0);
    assertTrue(
      "inconclusive: the control got only " + unlimited + " a second",
      unlimited > limit * RATE_TOLERANCE
    );
    assertTrue("mismatch: the app got no callbacks", rate > 0);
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

  /** Text can be drawn without a view, and a view can be covered, so views alone prove no pass. */
  private void requirePicturesRead() {
    assumeTrue("the views are as expected, but only dpc's adb target reads the pictures", isJudged);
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
    JSONObject screen = run.observation.optJSONObject("screen");
    return screen != null && lettersOf(screen.optString("viewText")).contains(lettersOf(text));
  }

  private static String lettersOf(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
      .toLowerCase(Locale.ROOT)
      .replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private static String formOf(String text) {
    return text.replaceAll("[A-Za-z0-9]", "x");
  }
}
