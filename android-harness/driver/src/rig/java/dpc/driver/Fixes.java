package dpc.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The locations that an app got, by the rules of {@code src/judge/location.ts}. */
final class Fixes {

  private static final String[] AXES = { "latitude", "longitude" };
  private static final double[] NEARBY_DEGREES = { 0.5, 0.05 };
  private static final double[] METRES_PER_DEGREE = { 111_200, 73_200 };
  private static final double PRECISE_METRES = 20;
  private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+");

  private final Catalogue catalogue;
  /** How far each is from the planted one along each axis, in metres, by where it is. */
  private final Map<String, double[]> offsets = new HashMap<>();

  Fixes(List<Leaf> leaves, boolean isProtected, Catalogue catalogue) {
    this.catalogue = catalogue;
    for (Leaf leaf : leaves) addCoordinate(leaf);
    if (offsets.isEmpty() && isProtected) for (Leaf leaf : leaves) addNearbyNumbers(leaf);
  }

  boolean isEmpty() {
    return offsets.isEmpty();
  }

  boolean hasPrecise() {
    return offsets
      .values()
      .stream()
      .anyMatch(by -> Math.hypot(by[0], by[1]) <= PRECISE_METRES);
  }

  private void addCoordinate(Leaf leaf) {
    double degrees = leaf.value instanceof Number ? ((Number) leaf.value).doubleValue() : 0;
    for (int axis = 0; axis < AXES.length; axis++) {
      String end = "." + AXES[axis] + ".";
      if (!leaf.path.endsWith(end) || degrees == Math.rint(degrees)) continue;
      add(leaf.path.substring(0, leaf.path.length() - end.length()), axis, degrees);
    }
  }

  private void addNearbyNumbers(Leaf leaf) {
    for (Matcher number = DECIMAL.matcher(leaf.text()); number.find(); ) {
      double degrees = Double.parseDouble(number.group());
      for (int axis = 0; axis < AXES.length; axis++) {
        if (Math.abs(degrees - catalogue.coordinate(AXES[axis])) < NEARBY_DEGREES[axis]) add(
          "",
          axis,
          degrees
        );
      }
    }
  }

  private void add(String owner, int axis, double degrees) {
    double metres = (degrees - catalogue.coordinate(AXES[axis])) * METRES_PER_DEGREE[axis];
    offsets.computeIfAbsent(owner, unused -> new double[AXES.length])[axis] = metres;
  }
}
