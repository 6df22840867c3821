package dpc.host.bytecode;

import java.util.List;
import java.util.Set;

/** Every Java method of Android's that the host replaces or watches. None makes a decision. */
final class Patches {

  /** Their bodies go to the guest's natives, as those of native methods do. */
  static final Set<String> REPLACED = Set.of(
    // The service registries.
    "SystemServiceRegistry#getSystemServiceName",
    "LocalServices#getService",
    "ServiceManager#getIServiceManager",
    // It complains of every binder that is not a native one.
    "Binder#allowBlocking",
    // Its threads race, and the system apps get their uids in the order in which they are parsed.
    "ConcurrentUtils#newFixedThreadPool",
    // Native memory, mapped files and the renderer.
    "MemoryMappedFileDataSource#feedIntoDataDigester",
    "NativeAllocationRegistry#registerNativeAllocation",
    "NativeAllocationRegistry#<clinit>",
    "PropertyInvalidatedCache#isSharedMemoryAvailable",
    "Flags#rankingUpdateAshmem",
    "ThreadedRenderer#initForSystemProcess",
    // The ART module, flag storage and the text classifier are not in the jars.
    "DexOptHelper#getDexUseManagerLocal",
    "DexOptHelper#getArtManagerLocal",
    "AconfigFlags#getFlagValue",
    "ClipboardService#startClassificationLocked",
    // Logs and labels that need SQLite, Perfetto or native locale data.
    "SubscriptionController#logdl",
    "NotificationUsageStats$SQLiteLog#writeEvent",
    "ProtoLog#logStringMessage",
    "ProtoLog#isEnabled",
    "AlarmManagerService#formatNextAlarm",
    "ProcessStats#buildTimePeriodStartClockStr",
    // The sockets of zygote and the low-memory killer.
    "Process#start",
    "ZygoteProcess#bootCompleted",
    "ZygoteProcess#establishZygoteConnectionForAbi",
    "ZygoteProcess#setApiDenylistExemptions",
    "ZygoteProcess#setApiBlacklistExemptions",
    "ProcessList#writeLmkd",
    "ProcessList#createSystemServerSocketForZygote",
    // Statistics and caches that are stored as a parcel's bytes.
    "PackageCacher#cacheResult",
    "BatteryStatsImpl#writeAsyncLocked",
    "BatteryStatsImpl#writeSyncLocked",
    "BatteryStatsHistory#writeHistory",
    "ProcessStatsService#performWriteState",
    // Every install writes these files anew, for native daemons and a next boot that never comes.
    "LegacyPermissionSettings#writePermissions",
    "Settings#writePackageListLPr",
    "PackageInstallerService#writeSessions",
    "PackageInstallerService#writeSessionsLocked",
    "UsageStatsDatabase#writeMappingsLocked",
    "AppExitInfoTracker#persistProcessExitInfo",
    "AppRestrictionController$RestrictionSettings#persistToXml",
    // They switch a component of the shell app, which is absent.
    "ContentProviderHelper$DevelopmentSettingsObserver#onChange",
    "ActivityManagerService$DevelopmentSettingsObserver#onChange",
    // They wait up to twenty seconds for the modem's statistics.
    "BatteryExternalStatsWorker#updateExternalStatsLocked",
    "PowerStatsCollector#collectAndDeliverStats",
    // They read kernel logs, control groups and a native cursor window.
    "BootReceiver#onReceive",
    "PhantomProcessList#lookForPhantomProcessesLocked",
    "AppBatteryTracker#updateBatteryUsageStatsOnce",
    // The image has no animations or drawables.
    "AnimationUtils#loadInterpolator",
    "AnimationUtils#loadAnimation",
    "ActivityRecord#updateEnterpriseThumbnailDrawable",
    // A concrete class, for which no stand-in can be generated.
    "ColorDisplayService$ColorDisplayServiceInternal#attachColorTransformController",
    // They ask the USB ports and the graphics hardware.
    "UsbPortManager#<init>",
    "WindowManagerService#queryWideColorGamutSupport",
    "WindowManagerService#queryHdrSupport",
    // Jobs are accepted and never run, the system's own among them.
    "JobConcurrencyManager#assignJobsToContextsLocked",
    // Nor is any account ever synchronised.
    "SyncManager$SyncHandler#handleMessage",
    // They keep the key-chain app, which is absent, up to date.
    "DevicePolicyManagerService#removeCredentialManagementApp",
    "CertificateMonitor#updateInstalledCertificates",
    // There are no windows to hold the focus.
    "WindowManagerService$LocalService#isUidFocused",
    // In apps: class loading, providers, networking, and activities without a user interface.
    "LoadedApk#getClassLoader",
    "ActivityThread#acquireProvider",
    "ActivityThread$ApplicationThread#scheduleTransaction",
    "ActivityThread#setupGraphicsSupport",
    "ActivityThread#updateDebugViewAttributeState",
    "NetworkSecurityConfigProvider#install",
    "TrafficStats#init",
    "Proxy#setHttpProxyConfiguration",
    "Typeface#<clinit>",
    "Typeface#setSystemFontMap"
  );

  /** Static, with one argument and no result. A call would load the views into every process. */
  static final String WINDOW_CALLBACK = "android/view/ViewRootImpl#addConfigCallback";

  /** It has thousands of constants, which the compiler has copied to wherever they are used. */
  static final String STATISTICS = "FrameworkStatsLog";

  /** The guest's hooks see their arguments first; then they run unchanged. */
  static final Set<String> WATCHED = Set.of(
    "MessageQueue#enqueueMessage",
    "Handler#dispatchMessage",
    "Message#recycleUnchecked",
    "ActivityManagerService#broadcastIntent",
    "ActivityManagerService#broadcastIntentWithFeature",
    "ApplicationPackageManager#hasSystemFeature",
    "TextToastRecord#show",
    "CustomToastRecord#show",
    "ContentResolver#getType",
    "ActivityManagerService$LocalService#checkContentProviderAccess",
    "Parcel#writeException",
    "UriGrantsManagerService#getProviderInfo"
  );

  /** The modem's class, all of whose methods are watched: those not scripted have no data. */
  static final String MODEM = "GsmCdmaPhone";

  /** Classes whose final fields native code fills in. */
  static final Set<String> FILLED_NATIVELY = Set.of("OsConstants", "NativeAllocationRegistry");

  private static final List<String> MODULES = List.of(
    "com/android/permission/",
    "com/android/role/",
    "com/android/server/role/",
    "com/android/server/art/",
    "com/android/server/sdksandbox/",
    "com/android/server/PackageWatchdog"
  );

  private Patches() {}

  static boolean isInModule(String internalName) {
    for (String module : MODULES) if (internalName.startsWith(module)) return true;
    return false;
  }
}
