package dpc.host.guest.app;

import android.content.Intent;
import android.os.Bundle;
import android.os.RemoteException;
import android.os.ServiceManager;
import android.telephony.AccessNetworkConstants;
import android.telephony.CellIdentityLte;
import android.telephony.CellInfo;
import android.telephony.CellInfoLte;
import android.telephony.NetworkRegistrationInfo;
import android.telephony.ServiceState;
import android.telephony.SubscriptionManager;
import android.telephony.TelephonyManager;
import com.android.internal.telephony.ITelephonyRegistry;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.release.Release;
import dpc.host.guest.trial.Seed;
import dpc.host.kernel.Trace;
import java.util.List;

/** What the modem tells the telephony registry, which decides who hears of it. */
public final class Radio {

  private static final int AREA_CODES = 65_000;
  private static final int PHYSICAL_IDS = 500;

  private Radio() {}

  /** Until it is told, the registry matches no listener of the default subscription to the SIM. */
  public static void announceSubscription() {
    Intent intent = new Intent(SubscriptionManager.ACTION_DEFAULT_SUBSCRIPTION_CHANGED)
      .putExtra(SubscriptionManager.EXTRA_SUBSCRIPTION_INDEX, PhoneApp.SUBSCRIPTION)
      .putExtra(SubscriptionManager.EXTRA_SLOT_INDEX, PhoneApp.SLOT);
    AppProcess.context().sendBroadcast(intent);
  }

  /** The device is served by the seeded cell. */
  public static void reportCell() throws RemoteException {
    Self.note(Trace.Kind.SCRIPTED, "the modem");
    int id = Integer.parseInt(Seed.CELL.value());
    CellIdentityLte cell = Reflect.make(
      CellIdentityLte.class,
      1,
      1,
      id,
      id % PHYSICAL_IDS,
      id % AREA_CODES
    );
    CellInfoLte info = new CellInfoLte();
    info.setRegistered(true);
    info.setCellIdentity(cell);
    ServiceState state = new ServiceState();
    state.setVoiceRegState(ServiceState.STATE_IN_SERVICE);
    state.addNetworkRegistrationInfo(
      new NetworkRegistrationInfo.Builder()
        .setDomain(NetworkRegistrationInfo.DOMAIN_PS)
        .setTransportType(AccessNetworkConstants.TRANSPORT_TYPE_WWAN)
        .setRegistrationState(NetworkRegistrationInfo.REGISTRATION_STATE_HOME)
        .setAccessNetworkTechnology(TelephonyManager.NETWORK_TYPE_LTE)
        .setCellIdentity(cell)
        .build()
    );
    report(state, List.of(info), cell);
  }

  /** The registry keeps the last cell, which the next trial must not find there. */
  public static void loseService() throws RemoteException {
    report(new ServiceState(), List.of(), new CellIdentityLte());
  }

  private static void report(ServiceState state, List<CellInfo> cells, CellIdentityLte serving)
    throws RemoteException {
    ITelephonyRegistry registry = ITelephonyRegistry.Stub.asInterface(
      ServiceManager.getService("telephony.registry")
    );
    registry.notifyServiceStateForPhoneId(PhoneApp.SLOT, PhoneApp.SUBSCRIPTION, state);
    registry.notifyCellInfoForSubscriber(PhoneApp.SUBSCRIPTION, cells);
    Object location = serving;
    if (Release.API < 30) {
      location = new Bundle();
      Reflect.call(serving.asCellLocation(), "fillInNotifierBundle", location);
    }
    Reflect.call(registry, "notifyCellLocationForSubscriber", PhoneApp.SUBSCRIPTION, location);
  }
}
