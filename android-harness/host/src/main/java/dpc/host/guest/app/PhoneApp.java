package dpc.host.guest.app;

import android.app.ActivityThread;
import android.content.Context;
import android.content.pm.ProviderInfo;
import android.telephony.SubscriptionInfo;
import android.telephony.SubscriptionManager;
import com.android.internal.telephony.GsmCdmaPhone;
import com.android.internal.telephony.IccCard;
import com.android.internal.telephony.IccCardConstants;
import com.android.internal.telephony.Phone;
import com.android.internal.telephony.PhoneFactory;
import com.android.internal.telephony.uicc.UiccController;
import com.android.internal.telephony.uicc.UiccSlot;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.release.PhoneRelease;
import dpc.host.guest.trial.Seed;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Trace;
import java.util.ArrayList;
import java.util.List;

/** The phone process: the real subscription and subscriber-info services, over a scripted SIM. */
public final class PhoneApp {

  static final int SLOT = 0;
  static final int SUBSCRIPTION = 1;
  /** It begins as a test device's does. */
  private static final String IMEI = "004400152837466";

  private PhoneApp() {}

  public static void start() {
    AppProcess.onMainThread(PhoneApp::startServices);
    Idle.settle();
    AppProcess.onMainThread(() -> PhoneRelease.insertSim(SLOT, SUBSCRIPTION));
    Idle.settle();
  }

  /** A SIM that is missing would look like one that is protected. */
  public static boolean hasSim() {
    List<SubscriptionInfo> active = AppProcess.context()
      .getSystemService(SubscriptionManager.class)
      .getActiveSubscriptionInfoList();
    return (
      active != null && active.size() == 1 && active.get(0).getSubscriptionId() == SUBSCRIPTION
    );
  }

  private static void startServices() {
    Context context = AppProcess.context();
    ProviderInfo table = new ProviderInfo();
    table.authority = "telephony";
    table.name = SimTable.class.getName();
    table.packageName = context.getPackageName();
    table.applicationInfo = context.getApplicationInfo();
    ActivityThread.currentActivityThread().installSystemProviders(List.of(table));

    // Their constructors would start the radio stack.
    UiccController cards = Reflect.blank(UiccController.class);
    Reflect.set(cards, "mCardStrings", new ArrayList<>(List.of(Seed.ICCID.value())));
    Reflect.set(cards, "mUiccSlots", new UiccSlot[0]);
    Reflect.set(cards, "mInstance", cards);
    Phone modem = Reflect.blank(Modem.class);
    Reflect.set(modem, "mContext", context);
    Phone[] phones = { modem };
    Reflect.set(PhoneFactory.class, "sPhones", phones);
    Reflect.set(PhoneFactory.class, "sPhone", modem);
    Reflect.set(PhoneFactory.class, "sMadeDefaults", true);
    PhoneRelease.startServices(context, phones);
  }

  private static final class Modem extends GsmCdmaPhone {

    private Modem() {
      super(null, null, null, 0, 0, null);
    }

    @Override
    public int getSubId() {
      return SUBSCRIPTION;
    }

    @Override
    public IccCard getIccCard() {
      Self.note(Trace.Kind.SCRIPTED, "the SIM");
      return new IccCard(IccCardConstants.State.LOADED);
    }

    @Override
    public String getDeviceId() {
      Self.note(Trace.Kind.SCRIPTED, "the modem");
      return IMEI;
    }

    @Override
    public String getIccSerialNumber() {
      return read(Seed.ICCID);
    }

    @Override
    public String getSubscriberId() {
      return read(Seed.IMSI);
    }

    @Override
    public String getLine1Number() {
      return read(Seed.PHONE_NUMBER);
    }

    private static String read(Seed seed) {
      Self.note(Trace.Kind.SCRIPTED, "the SIM");
      return seed.value();
    }
  }
}
