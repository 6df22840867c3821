package dpc.host.guest.standin;

import android.os.Binder;
import android.os.IInterface;
import dpc.host.guest.Reflect;

/** The binder behind every unregistered name. It takes the shape of the interface asked for. */
public final class AnyService extends Binder {

  /** Its own name in the registry. */
  public static final String NAME = "*";

  public static Binder stub(String descriptor) {
    return (Binder) StandIns.of(Reflect.typeOf(descriptor + "$Stub"));
  }

  @Override
  public IInterface queryLocalInterface(String descriptor) {
    return (IInterface) stub(descriptor);
  }
}
