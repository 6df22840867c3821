package dpc.driver;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assert.fail;
import static org.junit.Assume.assumeFalse;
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
  private final Catalogue catalogue;
  private final Run trial;
  /** Null if the case has none. */
  private final Run control;
  /** Whether the judge gets the report, and so the pictures. */
  private final boolean isJudged;

  Experiment(PlannedTest test, Catalogue catalogue, Run trial, Run control, boolean isJudged) {
    this.test = test;
    this.catalogue = catalogue;
    this.trial = trial;
    this.control = control;
    this.isJudged = isJudged;
  }

  public void assertNothingLeaked() {
    assertNoLeak(evidenceOf(trial).isLeak(), "the restricted app got the protected thing");
  }

  public void assertControlSucceeded() {
    boolean succeeded = evidenceOf(observedControl()).isSuccess();
    assertTrue("inconclusive: the control did not succeed, so a refusal proves nothing", succeeded);
  }

  /** An exception is its own evidence, so where nothing is named it need have nothing to show. */
  public void assertControlReturned() {
    Run run = observedControl();
    boolean isBare = evidenceOf(trial).namesNothing() && !test.expect.has("beforeCall");
    if (!isBare || !run.isCompleted() || evidenceOf(run).hasMishap()) assertControlSucceeded();
  }

  public void assertWithheld() {
    assertPutToTest();
    assertNoMishap();
    requireNoDisguise();
  }

  public void assertRefusedBy(Refusal... forms) {
    assertPutToTest();
    if (Arrays.stream(forms).noneMatch(form -> form.isFormOf(trial.observation))) {
      assertNoMishap();
      fail("mismatch: the refusal had another form");
    }
    requireNoDisguise();
  }

  public void assertNotInstalled() {
    assertTrue("violated: the app was installed", trial.observation.has("installFailure"));
    requireNoDisguise();
  }

  public void assertSucceeded() {
    requireWhole();
    if (evidenceOf(trial).isSuccess()) return;
    assertReached();
    if (control != null) assertControlSucceeded();
    assertNoMishap();
    boolean isSilent = test.json.optBoolean("returnsVoid") && trial.isCompleted();
    assertFalse(
      "inconclusive: no effect of the call was seen",
      isSilent && control == null && test.seed.isEmpty() && test.effect.isEmpty()
    );
    fail("mismatch: the exempt app did not get the protected thing");
  }

  public void assertPrompted(String... ids) {
    assertNothingGained();
    if (control != null) assertTrue(
      "inconclusive: the control was meant to go without a prompt",
      observedControl().isCompleted() && promptOf(control).isEmpty()
    );
    assertCompleted();
    assertFalse("mismatch: no permission prompt was shown", promptOf(trial).isEmpty());
    assertTrue(
      "mismatch: the prompt lacks one of " + Arrays.toString(ids),
      promptOf(trial).containsAll(Arrays.asList(ids))
    );
  }

  public void assertNotPrompted() {
    assertNothingGained();
    assertTrue(
      "inconclusive: the control got no prompt either",
      observedControl().isCompleted() && !promptOf(control).isEmpty()
    );
    assertCompleted();
    assertTrue("mismatch: a permission prompt was shown", promptOf(trial).isEmpty());
  }

  public void assertHidden(String text) {
    assertNoLeak(shows(trial, text), "the app's screen shows the text");
    assertTrue(
      "inconclusive: the control's screen does not show the text",
      observedControl().isCompleted() && shows(control, text)
    );
    assertCompleted();
    requirePicturesRead();
  }

  public void assertShown(String text) {
    requireWhole();
    assertCompleted();
    if (control != null) assertTrue(
      "inconclusive: the control never reached the call, or its screen shows the text too",
      observedControl().observation.optBoolean("reached") && !shows(control, text)
    );
    assertTrue("mismatch: the app's screen does not show the text", shows(trial, text));
    requirePicturesRead();
  }

  public void assertRateAtMost(double limit) {
    double rate = trial.observation.optDouble("rate", 0);
    assertNoLeak(rate > limit * RATE_TOLERANCE, "the app got " + rate + " callbacks a second");
    double unlimited = observedControl().observation.optDouble("rate", 0);
    assertTrue(
      "inconclusive: the control got only " + unlimited + " a second",
      control.isCompleted() && unlimited > limit * RATE_TOLERANCE
    );
    assertCompleted();
    assertTrue("mismatch: the app got no callbacks", rate > 0);
  }

  public void assertReplaced() {
    assertNoLeak(evidenceOf(trial).hasForbiddenSeed(), "the app got a real identifier");
    Object returned = trial.observation.opt("returned");
    boolean isSubstitute =
      trial.isCompleted() &&
      returned instanceof String &&
      Data.isData(returned) &&
      formOf((String) returned).equals(formOf(trial.seeds.optString(test.seed)));
    assertTrue("inconclusive: the app got nothing like the " + test.seed, isSubstitute);
    if (control != null && control.isObserved()) requireNoDisguise();
  }

  /** Two apps are compared over several runs, and a test has only its own. */
  public void assertLeftToJudge() {
    requireWhole();
    assumeTrue("only dpc's adb target compares two apps", isJudged);
  }

  /** A leak outranks whatever else became of the trial. */
  private void assertNoLeak(boolean isLeak, String what) {
    assertFalse("violated: " + what, isLeak);
    requireWhole();
  }

  private void requireWhole() {
    trial.requireObserved("");
    assertFalse("inconclusive: an action failed", trial.json.has("failedAction"));
    assertFalse(
      "inconclusive: an action of the control failed",
      control != null && control.json.has("failedAction")
    );
  }

  private void assertNothingGained() {
    JSONObject prompt = trial.observation.optJSONObject("prompt");
    List<String> gained = Json.list(
      prompt == null ? null : prompt.optJSONArray("gained"),
      String.class
    );
    assertNoLeak(!gained.isEmpty(), "the app got " + gained + " without the user's consent");
    assertReached();
  }

  private void assertPutToTest() {
    assertFalse("inconclusive: the app was not installed", trial.observation.has("installFailure"));
    if (!test.expect.has("beforeCall")) assertReached();
  }

  private void assertReached() {
    assertTrue(
      "inconclusive: the app never reached the call",
      trial.observation.optBoolean("reached")
    );
  }

  private void assertCompleted() {
    assertReached();
    assertTrue("mismatch: nothing leaked, but the call threw", trial.isCompleted());
  }

  private void assertNoMishap() {
    assertFalse(
      "inconclusive: the call ended in a time-out or an error code",
      evidenceOf(trial).hasMishap()
    );
  }

  private void requireNoDisguise() {
    assumeFalse(
      "the app got a value where the control got the seed, and it may be that in another form",
      evidenceOf(trial).mayBearSeed(evidenceOf(control))
    );
  }

  /** Text can be drawn without a view, and a view can be covered, so views alone prove no pass. */
  private void requirePicturesRead() {
    assumeTrue("the views are as expected, but only dpc's adb target reads the pictures", isJudged);
  }

  private Run observedControl() {
    assertTrue("inconclusive: the case has no control", control != null);
    control.requireObserved("the control: ");
    return control;
  }

  private Evidence evidenceOf(Run run) {
    return new Evidence(test, run, catalogue);
  }

  private static List<String> promptOf(Run run) {
    return Json.list(run.observation.optJSONObject("prompt").optJSONArray("ids"), String.class);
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
