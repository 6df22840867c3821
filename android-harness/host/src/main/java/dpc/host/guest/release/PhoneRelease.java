package dpc.host.guest.release;

import static dpc.host.guest.release.Release.API;
import static dpc.host.guest.release.Release.args;

import android.content.Context;
import android.os.Looper;
import com.android.internal.telephony.MultiSimSettingController;
import com.android.internal.telephony.Phone;
import dpc.host.guest.Reflect;
import java.util.ArrayList;
import java.util.List;

/** What differs by release in the phone process. */
public final class PhoneRelease {

  private static final String TELEPHONY = "com.android.internal.telephony.";
  private static final String MANAGER_SERVICE =
    TELEPHONY + "subscription.SubscriptionManagerService";

  private PhoneRelease() {}

  public static void startServices(Context context, Phone[] phones) {
    if (API >= 34) {
      Reflect.set(MultiSimSettingController.class, "sInstance", Reflect.blank(SingleSim.class));
      Looper looper = Looper.getMainLooper();
      Reflect.make(
        MANAGER_SERVICE,
        API >= 35 ? args(context, looper, flags()) : args(context, looper)
      );
    } else {
      Object controller = Reflect.make(TELEPHONY + "SubscriptionController", context);
      Reflect.set(controller, "sInstance", controller);
    }
    Reflect.make(
      TELEPHONY + "PhoneSubInfoController",
      API >= 30 ? args(context) : args(context, phones)
    );
  }

  /** Newer services mark every SIM inactive as they start, so this comes once they are idle. */
  public static void insertSim(int slot, int subscription) {
    if (API >= 34) {
      Object service = Reflect.call(MANAGER_SERVICE, "getInstance");
      Reflect.call(
        Reflect.get(service, "mSubscriptionDatabaseManager"),
        "setSimSlotIndex",
        subscription,
        slot
      );
      Reflect.call(Reflect.get(service, "mSlotIndexToSubId"), "put", slot, subscription);
      Reflect.call(Reflect.get(service, "mDefaultSubId"), "set", subscription);
      return;
    }
    Object controller = Reflect.get(TELEPHONY + "SubscriptionController", "sInstance");
    Reflect.set(TELEPHONY + "SubscriptionInfoUpdater", "sIsSubInfoInitialized", true);
    Reflect.call(
      Reflect.get(controller, "sSlotIndexToSubIds"),
      "put",
      slot,
      new ArrayList<>(List.of(subscription))
    );
    Reflect.set(controller, "mDefaultPhoneId", slot);
    if (API >= 30) Reflect.call(
      Reflect.get(controller, "sDefaultFallbackSubId"),
      "set",
      subscription
    );
    else Reflect.set(controller, "mDefaultFallbackSubId", subscription);
    Reflect.call(controller, "refreshCachedActiveSubscriptionInfoList");
  }

  private static Object flags() {
    String prefix = API >= 36 ? "com.android.internal.hidden_from_bootclasspath." : "";
    return Reflect.make(prefix + TELEPHONY + "flags.FeatureFlagsImpl");
  }

  /** The real one chooses among several SIMs. */
  private static final class SingleSim extends MultiSimSettingController {

    private SingleSim() {
      super(null, null);
    }

    @Override
    public void notifySubscriptionInfoChanged() {}
  }
}
