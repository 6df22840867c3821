package dpc.host.guest.services;

import android.content.Context;
import android.content.pm.FeatureInfo;
import com.android.server.SystemConfig;
import com.android.server.SystemService;
import dpc.host.guest.Reflect;
import dpc.host.guest.system.OwnServices;
import dpc.host.kernel.Kernel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Boots the services of this package. */
public final class Services {

  /** Whether none of the code is a user's. */
  private static final boolean IS_STOCK = Boolean.getBoolean("dpc.stock");

  private static List<Service> all;

  private final Context context;
  private final OwnServices own;
  private final Map<Service, Starter> started = new LinkedHashMap<>();

  /** It has to be made before the package manager, which reads the features once. */
  public Services(Context context, OwnServices own) {
    this.context = context;
    this.own = own;
    for (Service service : all()) {
      Kernel.AWAITED.addAll(service.binders());
      for (String name : service.features()) {
        FeatureInfo feature = new FeatureInfo();
        feature.name = name;
        SystemConfig.getInstance().getAvailableFeatures().putIfAbsent(name, feature);
      }
    }
  }

  public void start(Turn turn) {
    for (Service service : all()) {
      if (service.turn() != turn) continue;
      Starter starter = new Starter(context, own);
      started.put(service, starter);
      attempt(service, () -> service.start(starter));
    }
  }

  public void enterPhase(int phase) {
    new LinkedHashMap<>(started).forEach((service, starter) ->
      attempt(service, () -> starter.parts.forEach(part -> part.onBootPhase(phase)))
    );
  }

  public List<SystemService> parts() {
    return started
      .values()
      .stream()
      .flatMap(starter -> starter.parts.stream())
      .toList();
  }

  /** Those of this release, in the order of their names. Each process makes its own. */
  static synchronized List<Service> all() {
    if (all != null) return all;
    all = new ArrayList<>();
    for (String name : Kernel.classes().guestClassesIn(Service.class.getPackageName())) {
      Class<?> type = Reflect.typeOf(name);
      if (type.getSuperclass() == Service.class) all.add(Reflect.make(type));
    }
    all.removeIf(service -> !Service.isAtLeast(service.since()));
    return all;
  }

  static boolean isRunning(Service service) {
    return Kernel.SERVICES.keySet().containsAll(service.binders());
  }

  /** A user's version may need what the host lacks. Only the cases that ask for it then go untested. */
  private void attempt(Service service, Runnable step) {
    try {
      step.run();
    } catch (RuntimeException | Error failure) {
      if (IS_STOCK) throw failure;
      started.remove(service);
      for (String binder : service.binders()) {
        Kernel.SERVICES.remove(binder);
        Kernel.FAILED.put(binder, failure);
      }
    }
  }
}
