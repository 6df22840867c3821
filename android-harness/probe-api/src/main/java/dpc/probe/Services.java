package dpc.probe;

import android.os.IBinder;
import android.os.RemoteException;

/** The system's services, by way of the service manager, which is not in the public SDK. */
final class Services {

  /** A target that runs only some services knows this by its name, and skips the case. */
  static final class NoService extends IllegalStateException {

    private static final long serialVersionUID = 1;

    NoService(String descriptor) {
      super("no service that an app can find has the interface " + descriptor);
    }
  }

  private Services() {}

  static IBinder withInterface(String descriptor)
    throws ReflectiveOperationException, RemoteException {
    Class<?> manager = Class.forName("android.os.ServiceManager");
    for (String name : (String[]) manager.getMethod("listServices").invoke(null)) {
      IBinder binder = (IBinder) manager.getMethod("checkService", String.class).invoke(null, name);
      if (binder != null && descriptor.equals(binder.getInterfaceDescriptor())) return binder;
    }
    throw new NoService(descriptor);
  }
}
