package dpc.script;

import java.util.HashMap;
import java.util.Map;

/** What a call can take, by name: saved results, users and apps. */
final class Values {

  private final Platform platform;
  private final Map<String, Object> saved = new HashMap<>();
  private final Map<String, Integer> users = new HashMap<>();

  Values(Platform platform) {
    this.platform = platform;
  }

  int addUser(String kind, boolean isToRun) throws Exception {
    users.put(kind, platform.addUser(kind, isToRun));
    return users.get(kind);
  }

  void save(String name, App app) throws Exception {
    saved.put(name, app.saved(name));
  }

  Invocation invocationOf(Step step) throws Exception {
    Invocation invocation = new Invocation(step.text("probe"), step.members("args"));
    for (Map.Entry<String, Object> taken : step.members("takes").entrySet()) {
      String name = (String) taken.getValue();
      if (saved.containsKey(name)) {
        invocation.takes.put(taken.getKey(), name);
        invocation.saved.put(name, saved.get(name));
      } else {
        int id = users.containsKey(name) ? users.get(name) : platform.app(name).uid();
        invocation.args.put(taken.getKey(), id);
      }
    }
    return invocation;
  }
}
