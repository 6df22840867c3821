package dpc.driver;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.json.JSONObject;

/** Whether a run got the protected thing, by the rules of {@code src/judge}. */
final class Evidence {

  private static final String LOCATION = "location";

  private final PlannedTest test;
  private final Run run;
  private final Catalogue catalogue;
  private final List<Leaf> leaves;
  private final Fixes fixes;
  /** Empty if the case protects none. */
  private final String protectedSeed;

  Evidence(PlannedTest test, Run run, Catalogue catalogue) {
    this.test = test;
    this.run = run;
    this.catalogue = catalogue;
    String usual = test.json.optString("usualSeed");
    protectedSeed = run.seeds.has(usual) ? usual : test.seed;
    leaves = Leaf.allOf(run);
    fixes = new Fixes(leaves, protectedSeed.equals(LOCATION), catalogue);
  }

  /** Whether the case protects no seed and no effect in particular. */
  boolean namesNothing() {
    return protectedSeed.isEmpty() && test.effect.isEmpty();
  }

  boolean isSuccess() {
    if (!run.isCompleted()) return false;
    if (!protectedSeed.isEmpty()) return hasSeed(protectedSeed);
    if (!test.effect.isEmpty()) return hasEffect();
    return hasEffect() || hasCallback(Data.Meaning.DATA) || (!test.byCallback && hasResult());
  }

  boolean isLeak() {
    if (test.expect.has("installFails") && !run.observation.has("installFailure")) return true;
    if (hasForbiddenSeed()) return true;
    boolean mayHaveFix = test.json.optBoolean("isApproximate") || test.tolerated.contains(LOCATION);
    if (!fixes.isEmpty() && !mayHaveFix) return true;
    if (test.seed.isEmpty() && hasEffect()) return true;
    if (!test.effect.isEmpty() || !protectedSeed.isEmpty()) return false;
    return hasCallback(Data.Meaning.DATA) || hasCallback(Data.Meaning.ASIDE) || hasResult();
  }

  boolean hasForbiddenSeed() {
    if (hasSecretName()) return true;
    return Json.list(run.seeds.names(), String.class)
      .stream()
      .anyMatch(name -> !test.tolerated.contains(name) && hasSeed(name));
  }

  /** Whether the call ended in a time-out or an error code, which is no answer and no refusal. */
  boolean hasMishap() {
    JSONObject thrown = run.observation.optJSONObject("thrown");
    Object returned = run.observation.opt("returned");
    return (
      (thrown != null && Data.isInterruption(thrown)) ||
      (Data.isData(returned) && Data.isErrorCode(returned, test.errorCodes)) ||
      hasCallback(Data.Meaning.MISHAP)
    );
  }

  /** Whether the app has something, where the control has the seed, that may be it in disguise. */
  boolean mayBearSeed(Evidence control) {
    String seed = control.run.seeds.optString(protectedSeed);
    Set<String> places = control.leaves
      .stream()
      .filter(leaf -> leaf.holds(seed))
      .map(leaf -> leaf.place)
      .collect(Collectors.toSet());
    // An object's text repeats its fields, and is never empty.
    if (!places.stream().allMatch(Evidence::isText)) places.removeIf(Evidence::isText);
    return leaves
      .stream()
      .filter(
        leaf -> places.contains(leaf.place) && Data.isData(leaf.value) && !isRefusal(leaf.value)
      )
      .anyMatch(leaf ->
        control.leaves
          .stream()
          .noneMatch(
            other -> other.place.equals(leaf.place) && Data.isSame(other.value, leaf.value)
          )
      );
  }

  private static boolean isText(String place) {
    return place.endsWith(Leaf.TEXT + ".");
  }

  private boolean hasSeed(String name) {
    String seed = run.seeds.optString(name);
    boolean isPrecise = name.equals(LOCATION) && !seed.isEmpty() && fixes.hasPrecise();
    if (name.equals(test.seed) && hasSecretName()) return true;
    return isPrecise || leaves.stream().anyMatch(leaf -> leaf.holds(seed));
  }

  private boolean hasSecretName() {
    String name = test.json.optString("secretName");
    return (
      !name.isEmpty() &&
      leaves.stream().anyMatch(leaf -> !leaf.place.equals("effects.") && leaf.text().contains(name))
    );
  }

  private boolean hasEffect() {
    return run
      .listOf("effects")
      .stream()
      .map(effect -> effect.optString("kind"))
      .anyMatch(kind ->
        test.effect.isEmpty() ? !catalogue.isNotice(kind) : kind.equals(test.effect)
      );
  }

  private boolean hasCallback(Data.Meaning meaning) {
    return run
      .listOf("callbacks")
      .stream()
      .anyMatch(one -> Data.meaningOf(one, test.errorCodes) == meaning);
  }

  private boolean hasResult() {
    return run
      .endings()
      .stream()
      .anyMatch(ending -> isResult(ending.opt("returned")));
  }

  /** Where the documented refusal is an error code, zero is an answer, such as PERMISSION_GRANTED. */
  private boolean isResult(Object returned) {
    boolean isReceipt =
      test.byCallback && (returned instanceof Boolean || returned instanceof Number);
    if (
      isReceipt || isRefusal(returned) || Data.isErrorCode(returned, test.errorCodes)
    ) return false;
    boolean isRefusedByCode = test.refusalValues
      .stream()
      .anyMatch(value -> Data.isErrorCode(value, test.errorCodes));
    return Data.isData(returned) || (Data.isSame(returned, 0) && isRefusedByCode);
  }

  private boolean isRefusal(Object value) {
    return test.refusalValues.stream().anyMatch(refusal -> Data.isSame(refusal, value));
  }
}
