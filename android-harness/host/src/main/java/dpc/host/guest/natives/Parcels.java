package dpc.host.guest.natives;

import android.os.IBinder;
import android.os.Parcel;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.kernel.Node;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Slots;
import dpc.host.kernel.Trace;
import java.util.Arrays;

/** The native half of Parcel. Android sees four bytes for each slot. */
final class Parcels {

  private static final int SLOT = 4;

  private Parcels() {}

  static Slots slotsOf(Parcel parcel) {
    return Handles.get(Reflect.get(parcel, "mNativePtr"));
  }

  static Object call(String method, Object[] args) {
    if (method.equals("nativeCreate")) return Handles.add(new Slots());
    if (args.length == 0 || !(args[0] instanceof Long)) return Natives.UNIMPLEMENTED;
    Slots slots = Handles.get(args[0]);
    if (slots != null) slots.supply(method, args[args.length - 1]);
    switch (method) {
      case "nativeDataSize", "nativeDataCapacity":
        return SLOT * slots.size();
      case "nativeDataAvail":
        // An array of longs reads as null unless there seem to be eight bytes for each.
        return Long.BYTES * (slots.size() - slots.position());
      case "nativeDataPosition":
        return SLOT * slots.position();
      case "nativeReadStrongBinder":
        return BinderDriver.accept((Node) slots.take());
      case "nativeCreateByteArray", "nativeReadBlob":
        return slots.take() instanceof byte[] bytes ? bytes.clone() : null;
      case "nativeReadByteArray":
        if (!(slots.take() instanceof byte[] bytes) || bytes.length != (int) args[2]) return false;
        System.arraycopy(bytes, 0, args[1], 0, bytes.length);
        return true;
      case "nativeReadCallingWorkSourceUid":
        return -1;
      case "nativeMarshall":
        Self.note(Trace.Kind.SCRIPTED, "a parcel's bytes");
        return slots.toBytes();
      case "nativeUnmarshall":
        slots.readBytes((byte[]) args[1], (int) args[2], (int) args[3]);
        return null;
      case "nativeWriteFileDescriptor", "nativeReadFileDescriptor":
        return Natives.UNIMPLEMENTED;
      default:
        return method.startsWith("nativeRead") ? read(slots, method) : change(slots, method, args);
    }
  }

  /** An app may look through a parcel whose layout it does not know. A device then throws nothing. */
  private static Object read(Slots slots, String method) {
    Object value = slots.take();
    if (value == null || !Self.PROCESS.isSubject()) return value;
    String type = value instanceof Integer ? "Int" : value.getClass().getSimpleName();
    return method.startsWith("nativeRead" + type) ? value : null;
  }

  private static Object change(Slots slots, String method, Object[] args) {
    switch (method) {
      case "nativeDestroy" -> Handles.remove(args[0]);
      case "nativeFreeBuffer" -> {
        if (slots != null) slots.resize(0);
      }
      case "nativeSetDataSize" -> slots.resize((int) args[1] / SLOT);
      case "nativeSetDataPosition" -> slots.seek((int) args[1] / SLOT);
      case "nativeWriteStrongBinder" -> slots.put(BinderDriver.export((IBinder) args[1]));
      case "nativeWriteByteArray", "nativeWriteBlob" -> {
        int from = (int) args[2];
        slots.put(Arrays.copyOfRange((byte[]) args[1], from, from + (int) args[3]));
      }
      case "nativeAppendFrom" -> {
        Slots source = Handles.get(args[1]);
        for (Object value : source.range((int) args[2] / SLOT, (int) args[3] / SLOT))
          slots.put(value);
      }
      case "nativeEnforceInterface" -> {
        if (!args[1].equals(slots.take())) throw new RigError("wrong interface for " + args[1]);
      }
      default -> {
        if (!method.startsWith("nativeWrite")) return Natives.UNIMPLEMENTED;
        slots.put(args[1]);
      }
    }
    return null;
  }
}
