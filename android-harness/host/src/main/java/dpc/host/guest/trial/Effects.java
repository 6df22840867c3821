package dpc.host.guest.trial;

import android.app.ActivityManager;
import android.app.job.JobInfo;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ApplicationInfo;
import android.os.Binder;
import android.os.UserHandle;
import android.service.notification.StatusBarNotification;
import dpc.host.guest.Reflect;
import dpc.host.guest.app.Bystander;
import dpc.host.guest.release.AppRelease;
import dpc.host.guest.release.ServerRelease;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Packages;
import dpc.host.guest.system.SystemServer;
import dpc.host.image.SystemApps;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Clock;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import dpc.probe.Session;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;

/** What a call did outside its app, as the system sees it. An effect is a kind and a detail. */
public final class Effects {

  static final Set<String> KINDS = Set.of(
    "notification",
    "full-screen-intent",
    "alarm",
    "foreground-service",
    "job",
    "broadcast",
    "toast",
    "clipboard",
    "kill",
    "activity"
  );

  private static final Set<String> HEARD_ACTIONS = ConcurrentHashMap.newKeySet();
  private static final long IDLE_LIFE_MS = TimeUnit.MINUTES.toMillis(10);
  private static volatile Effects watching;

  private final ApplicationInfo app;
  private final long beganAt = Clock.uptimeMillis();
  private final Set<String> sentActions = ConcurrentHashMap.newKeySet();
  private final Set<Map.Entry<String, String>> events = new CopyOnWriteArraySet<>();
  private Map<Object, Map.Entry<String, String>> before;
  private Object topBefore;
  private Object clipBefore;
  private AndroidProcess other;

  Effects(ApplicationInfo app) {
    this.app = app;
    // It may also be sent for the probe, by way of a PendingIntent.
    sentActions.add(Session.ACTION);
    listenFor(Session.ACTION);
    resume();
  }

  /** Listens for whatever action the probe is about to broadcast. */
  public static void broadcastRequested(Intent intent) {
    Effects effects = watching;
    if (effects == null || Binder.getCallingUid() != effects.app.uid) return;
    if (intent == null || intent.getAction() == null) return;
    effects.sentActions.add(intent.getAction());
    listenFor(intent.getAction());
  }

  /** A toast may be gone again before the call has ended. */
  public static void toastShown(Object record) {
    Effects effects = watching;
    if (effects == null) return;
    boolean isOwn = effects.app.packageName.equals(Reflect.get(record, "pkg"));
    effects.events.add(Map.entry("toast", isOwn ? "the app's" : "the system's"));
  }

  static void broadcastDelivered(String action) {
    Effects effects = watching;
    if (effects != null && effects.sentActions.contains(action)) effects.events.add(
      Map.entry("broadcast", action)
    );
  }

  static void requireNoneLeft(String packageName) {
    Map<Object, Map.Entry<String, String>> left = recordsOf(packageName);
    if (!left.isEmpty()) throw new RigError("the last trial's app left " + left.values());
  }

  /** What has been seen once stays seen, though it may end as time passes. */
  void look() {
    recordsOf(app.packageName).forEach((record, effect) -> {
      if (!before.containsKey(record)) events.add(effect);
    });
    Object clip = primaryClip();
    // Android clears an old clip by itself, and ends an idle process.
    boolean isYoung = Clock.uptimeMillis() - beganAt < IDLE_LIFE_MS;
    if (clip != clipBefore && (clip != null || isYoung)) {
      events.add(Map.entry("clipboard", clip == null ? "cleared" : "written"));
    }
    if (other != null && other.isDead() && isYoung) events.add(
      Map.entry("kill", Session.OTHER_PACKAGE)
    );
    Object top = Activities.top();
    if (top != null && top != topBefore && !isBackHome(top)) {
      events.add(Map.entry("activity", Reflect.get(top, "shortComponentName")));
    }
  }

  void pause() {
    look();
    watching = null;
  }

  /** Whatever is there by now is no effect of the call. */
  void resume() {
    before = recordsOf(app.packageName);
    clipBefore = primaryClip();
    other = ProcessTable.ofUid(Packages.infoOf(Session.OTHER_PACKAGE).uid);
    acceptScreen();
    watching = this;
  }

  /** What an action has brought to the screen is no effect of the call. */
  void acceptScreen() {
    topBefore = Activities.top();
  }

  /** Stops watching, and asks the system nothing more. */
  List<Map.Entry<String, String>> finish() {
    watching = null;
    List<Map.Entry<String, String>> sorted = new ArrayList<>(events);
    sorted.sort(Map.Entry.<String, String>comparingByKey().thenComparing(Map.Entry::getValue));
    return sorted;
  }

  /** The home screen comes back when the app's process ends. */
  private boolean isBackHome(Object top) {
    return (
      ProcessTable.ofUid(app.uid) == null && SystemApps.CORE.equals(Reflect.get(top, "packageName"))
    );
  }

  private Object primaryClip() {
    return ServerRelease.primaryClip(SystemServer.clipboard(), UserHandle.getUserId(app.uid));
  }

  private static void listenFor(String action) {
    if (!HEARD_ACTIONS.add(action)) return;
    BroadcastReceiver receiver = new BroadcastReceiver() {
      @Override
      public void onReceive(Context context, Intent intent) {
        if (!isInitialStickyBroadcast() && !Bystander.isItsOwn(intent)) broadcastDelivered(action);
      }
    };
    long caller = Binder.clearCallingIdentity();
    try {
      Trace.within(null, () ->
        AppRelease.registerExported(
          SystemServer.contextOf(UserHandle.ALL),
          receiver,
          new IntentFilter(action)
        )
      );
    } finally {
      Binder.restoreCallingIdentity(caller);
    }
  }

  /** The services' own records, by identity: an update makes a new one. */
  private static Map<Object, Map.Entry<String, String>> recordsOf(String packageName) {
    Map<Object, Map.Entry<String, String>> records = new IdentityHashMap<>();
    synchronized (Reflect.<Object>get(SystemServer.notifications(), "mNotificationLock")) {
      for (Object record : Reflect.<List<?>>get(
        SystemServer.notifications(),
        "mNotificationList"
      )) {
        StatusBarNotification posted = Reflect.get(record, "sbn");
        if (!posted.getPackageName().equals(packageName)) continue;
        records.put(record, Map.entry("notification", "id " + posted.getId()));
        if (posted.getNotification().fullScreenIntent != null) records.put(
          posted,
          Map.entry("full-screen-intent", "id " + posted.getId())
        );
      }
    }
    for (Object alarm : ServerRelease.scheduledAlarms()) {
      if (!packageName.equals(Reflect.get(alarm, "packageName"))) continue;
      records.put(
        alarm,
        Map.entry("alarm", Reflect.<Long>get(alarm, "windowLength") == 0 ? "exact" : "inexact")
      );
    }
    for (ActivityManager.RunningServiceInfo service : SystemServer.activities().getServices(
      Integer.MAX_VALUE,
      0
    )) {
      if (!service.foreground || !service.service.getPackageName().equals(packageName)) continue;
      records.put(service.service, Map.entry("foreground-service", service.service.getClassName()));
    }
    for (Object job : ServerRelease.scheduledJobs()) {
      JobInfo info = Reflect.call(job, "getJob");
      if (info.getService().getPackageName().equals(packageName)) records.put(
        info,
        Map.entry("job", "id " + info.getId())
      );
    }
    return records;
  }
}
