package dpc.host.guest.trial;

import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import dpc.script.Step;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import org.json.JSONException;
import org.json.JSONObject;

/** The catalogue of seeds and effects, as {@code planting.ts} sends it before the boot. */
final class Sowing {

  private Sowing() {}

  /** Takes the seeds' values, and gives the place of the device. */
  static Fix read(String line) throws JSONException {
    JSONObject json = new JSONObject(line);
    JSONObject seeds = json.getJSONObject("seeds");
    for (String name : seeds.keySet()) Kernel.SEEDS.put(name, seeds.getString(name));
    JSONObject properties = json.optJSONObject("properties");
    if (properties != null) {
      for (String name : properties.keySet())
        Kernel.PROPERTIES.put(name, properties.getString(name));
    }
    Set<String> unknown = new TreeSet<>(seeds.keySet());
    Arrays.stream(Seed.values()).map(Seed::key).forEach(unknown::remove);
    if (!unknown.isEmpty()) throw new RigError("the host cannot plant the seeds " + unknown);
    unknown.addAll(Step.strings(json.getJSONArray("effects")));
    unknown.removeAll(Effects.KINDS);
    if (!unknown.isEmpty()) throw new RigError("the host cannot see the effects " + unknown);
    return Fix.parse(json.getJSONObject("fix"));
  }
}
