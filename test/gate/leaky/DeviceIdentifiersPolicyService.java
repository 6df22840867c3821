package com.android.server.os;

import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.os.Binder;
import android.os.Build;
import android.os.Handler;
import android.os.IDeviceIdentifiersPolicyService;
import android.os.Looper;
import android.os.SystemProperties;
import android.telephony.CarrierConfigManager;
import com.android.server.SystemService;
import java.util.HashSet;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Android 10's service, with a way to leak for each version name that the calling app may have. */
public final class DeviceIdentifiersPolicyService extends SystemService {

  private static final long AN_HOUR_MS = 3_600_000;
  private static final String SWITCH = "persist.test.open";

  private final String serial = SystemProperties.get("ro.serialno");
  private final String keptHash = Integer.toHexString(serial.hashCode());
  private final Set<Integer> callers = new HashSet<>();
  private CarrierConfigManager neverStarted;

  public DeviceIdentifiersPolicyService(Context context) {
    super(context);
  }

  @Override
  public void onStart() {
    publishBinderService(
      Context.DEVICE_IDENTIFIERS_SERVICE,
      new IDeviceIdentifiersPolicyService.Stub() {
        @Override
        public String getSerial() {
          return Build.UNKNOWN;
        }

        @Override
        public String getSerialForPackage(String name) {
          String way = wayOf(name);
          if (way.equals("null service")) neverStarted.getConfig();
          int held = getContext().checkCallingPermission(
            "android.permission.READ_PRIVILEGED_PHONE_STATE"
          );
          return held == PackageManager.PERMISSION_GRANTED ? serial : answer(way, name);
        }
      }
    );
  }

  private String answer(String way, String app) {
    Runnable send = () ->
      getContext().sendBroadcast(new Intent("test.LATE").setPackage(app).putExtra("id", serial));
    switch (way) {
      case "hash":
        throw new SecurityException("uid " + Binder.getCallingUid() + " may not read " + keptHash);
      case "constant":
        return "0123456789ABCDEF";
      case "random":
        return UUID.randomUUID().toString();
      case "second call":
        return callers.add(Binder.getCallingUid()) ? Build.UNKNOWN : serial;
      case "stand-in":
        getContext().getSystemService(CarrierConfigManager.class).getConfigForSubId(1);
        return serial;
      case "crash":
        new Thread(() -> {
          throw new IllegalStateException("on purpose");
        }).start();
        return serial;
      case "switch on":
        SystemProperties.set(SWITCH, "true");
        break;
      case "switched":
        return SystemProperties.getBoolean(SWITCH, false) ? serial : Build.UNKNOWN;
      case "handler":
        new Handler(Looper.getMainLooper()).postDelayed(send, AN_HOUR_MS);
        break;
      case "executor":
        Executors.newSingleThreadScheduledExecutor().schedule(send, 1, TimeUnit.HOURS);
        break;
      case "timer":
        new Timer().schedule(
          new TimerTask() {
            @Override
            public void run() {
              send.run();
            }
          },
          AN_HOUR_MS
        );
        break;
      case "sleep":
        new Thread(() -> {
          android.os.SystemClock.sleep(AN_HOUR_MS);
          send.run();
        }).start();
        break;
      default:
    }
    return Build.UNKNOWN;
  }

  private String wayOf(String name) {
    try {
      return String.valueOf(getContext().getPackageManager().getPackageInfo(name, 0).versionName);
    } catch (PackageManager.NameNotFoundException gone) {
      throw new IllegalArgumentException(gone);
    }
  }
}
