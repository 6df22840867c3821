package dpc.host.guest.natives;

import android.os.Bundle;
import android.os.Parcel;
import dpc.host.guest.Self;
import dpc.host.kernel.Slots;

/** Carries a bundle from one process to another, as a transaction would. */
public final class Bundles {

  private Bundles() {}

  public static Slots export(Bundle bundle) {
    Parcel parcel = Parcel.obtain();
    parcel.writeBundle(bundle);
    Slots slots = Parcels.slotsOf(parcel).copy();
    parcel.recycle();
    return slots;
  }

  public static Bundle accept(Slots slots) {
    Parcel parcel = Parcel.obtain();
    slots.range(0, slots.size()).forEach(Parcels.slotsOf(parcel)::put);
    parcel.setDataPosition(0);
    Bundle bundle = parcel.readBundle(Self.PROCESS);
    parcel.recycle();
    return bundle;
  }
}
