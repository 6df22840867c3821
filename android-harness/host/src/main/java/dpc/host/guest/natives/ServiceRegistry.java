package dpc.host.guest.natives;

import android.os.IBinder;
import android.os.IServiceManager;
import dpc.host.guest.Self;
import dpc.host.guest.release.AppRelease;
import dpc.host.guest.standin.AnyService;
import dpc.host.guest.standin.StandIns;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Node;
import dpc.host.kernel.Trace;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** The service manager. A name that nothing has registered gives a stand-in. */
final class ServiceRegistry {

  static final Object PROXY = Proxy.newProxyInstance(
    IServiceManager.class.getClassLoader(),
    new Class<?>[] { IServiceManager.class },
    (proxy, method, args) -> answer(method, args)
  );

  private ServiceRegistry() {}

  static IBinder lookUp(String name) {
    Node node = Kernel.SERVICES.get(name);
    if (node == null && StandIns.mayReplace(name)) node = Kernel.SERVICES.get(AnyService.NAME);
    if (node == null) {
      Throwable failure = Kernel.FAILED.get(name);
      String cause = failure == null ? "" : " (it will not start: " + failure + ")";
      Self.note(Trace.Kind.ABSENT, "service " + name + cause);
    }
    return BinderDriver.accept(node);
  }

  private static Object answer(Method method, Object[] args) {
    switch (method.getName()) {
      case "addService":
        return Kernel.SERVICES.put((String) args[0], BinderDriver.export((IBinder) args[1]));
      case "getService", "checkService", "getService2", "checkService2":
        return AppRelease.serviceReply(lookUp((String) args[0]), method.getReturnType());
      case "listServices":
        return Kernel.SERVICES.keySet()
          .stream()
          .sorted()
          .toArray(String[]::new);
      default:
        Self.note(Trace.Kind.DEFAULT, "IServiceManager#" + method.getName());
        return StandIns.emptyValue(method.getReturnType());
    }
  }
}
