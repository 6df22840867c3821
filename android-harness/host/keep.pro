# R8's rules for a services.jar that is optimised, and is to run on the host of vitest-dpc.
# They keep what the host calls, reads, watches or stands in for. R8 is free with all the rest.
#
# The host also reads this file, and refuses an optimised jar that lacks a member which is named
# here. For that, each rule with a plain class name has its members on the same line.

# The host starts the services, and makes a stand-in for each that it does not start.
-keep class * extends com.android.server.SystemService { <init>(...); }
-keep public abstract class com.android.server.** { abstract <methods>; }
-keep public abstract class android.**Internal { abstract <methods>; }
-keep class com.android.server.display.color.ColorDisplayService$ColorDisplayServiceInternal { <methods>; }
-keep class com.android.server.policy.WindowManagerPolicy { *** isScreenOn(...); *** okToAnimate(...); }

# The steps of the boot.
-keep class com.android.server.SystemConfig { *** getInstance(...); *** getPermissionAllowlist(...); *** getAvailableFeatures(...); }
-keep class com.android.server.SystemServerInitThreadPool { *** start(...); }
-keep class com.android.server.SystemServiceManager { <init>(...); *** startService(...); *** startBootPhase(...); *** mServices; }
-keep class com.android.server.TelephonyRegistry { <init>(...); *** systemRunning(...); }
-keep class com.android.server.TelephonyRegistry$ConfigurationProvider { <init>(...); }
-keep class com.android.server.am.ActivityManagerService { *** setSystemServiceManager(...); *** setInstaller(...); *** initPowerManagement(...); *** setSystemProcess(...); }
-keep class com.android.server.am.ActivityManagerService { *** setUsageStatsManager(...); *** setWindowManager(...); *** getContentProviderHelper(...); *** systemReady(...); *** mAppOpsService; }
-keep class android.app.usage.UsageStatsManagerInternal { *** onAdminDataAvailable(...); }
-keep class com.android.server.am.ActivityManagerService$Lifecycle { *** startService(...); }
-keep class com.android.server.am.ContentProviderHelper { *** installSystemProviders(...); }
-keep class com.android.server.appop.AppOpsService { *** setAppOpsPolicy(...); }
-keep class com.android.server.compat.CompatConfig { *** dumpChanges(...); }
-keep class com.android.server.compat.PlatformCompat { <init>(...); *** mCompatConfig; }
-keep class com.android.server.input.InputManagerService { <init>(...); }
-keep class com.android.server.pm.ModuleInfoProvider { *** mMetadataLoaded; }
-keep class com.android.server.pm.PackageManagerService { *** main(...); *** systemReady(...); *** mModuleInfoProvider; }
-keep class com.android.server.policy.AppOpsPolicy { <init>(...); }
-keep class com.android.server.statusbar.StatusBarManagerService { <init>(...); }
-keep class com.android.server.usb.UsbHostManager { *** usbDeviceAdded(...); }
-keep class com.android.server.usb.UsbService { <init>(...); *** mHostManager; }
-keep class com.android.server.utils.TimingsTraceAndSlog { <init>(...); }
-keep class com.android.server.wm.ActivityTaskManagerService$Lifecycle { *** getService(...); }
-keep class com.android.server.wm.WindowManagerService { *** main(...); *** onInitReady(...); *** displayReady(...); *** systemReady(...); *** performBootTimeout(...); }

# What a trial does, and the records in which it sees effects.
-keep class com.android.server.alarm.Alarm { *** packageName; *** windowLength; }
-keep class com.android.server.alarm.AlarmManagerService { *** mLock; *** mAlarmStore; }
-keep class com.android.server.alarm.AlarmStore { *** asList(...); }
-keep class com.android.server.am.ActivityManagerService { *** mUserController; }
-keep class com.android.server.am.UserController { *** getTemporaryAppAllowlistBroadcastOptions(...); }
-keep class com.android.server.clipboard.ClipboardService { *** mClipboards; }
-keep class com.android.server.clipboard.ClipboardService$Clipboard { *** primaryClip; }
-keep class com.android.server.clipboard.ClipboardService$PerUserClipboard { *** primaryClip; }
-keep class com.android.server.job.JobSchedulerService { *** mLock; *** mJobs; }
-keep class com.android.server.job.JobStore { *** mJobSet; }
-keep class com.android.server.job.JobStore$JobSet { *** getAllJobs(...); }
-keep class com.android.server.job.controllers.JobStatus { *** getJob(...); }
-keep class com.android.server.notification.NotificationManagerService { *** mNotificationLock; *** mNotificationList; *** mToastQueue; *** cancelToastLocked(...); }
-keep class com.android.server.notification.NotificationRecord { *** sbn; }
-keep class com.android.server.notification.toast.ToastRecord { *** pkg; }
-keep class com.android.server.pm.permission.PermissionAllowlist { *** getSignatureAppAllowlist(...); }
-keep class com.android.server.wm.ActivityRecord { *** getUid(...); *** packageName; *** shortComponentName; }
-keep class com.android.server.wm.ActivityTaskManagerService { *** getGlobalLock(...); *** mRootWindowContainer; }
-keep class com.android.server.wm.RootWindowContainer { *** getTopResumedActivity(...); }

# The methods that the host replaces or watches. It would miss a copy that R8 had inlined.
-keep class com.android.server.BootReceiver { *** onReceive(...); }
-keep class com.android.server.LocalServices { *** getService(...); *** addService(...); *** sLocalServiceObjects; }
-keep class com.android.server.alarm.AlarmManagerService { *** formatNextAlarm(...); }
-keep class com.android.server.am.ActivityManagerService { *** broadcastIntent(...); *** broadcastIntentWithFeature(...); }
-keep class com.android.server.am.ActivityManagerService$LocalService { *** checkContentProviderAccess(...); }
-keep class com.android.server.am.AppBatteryTracker { *** updateBatteryUsageStatsOnce(...); }
-keep class com.android.server.am.BatteryExternalStatsWorker { *** updateExternalStatsLocked(...); }
-keep class com.android.server.am.ContentProviderHelper$DevelopmentSettingsObserver { *** onChange(...); }
-keep class com.android.server.am.PhantomProcessList { *** lookForPhantomProcessesLocked(...); }
-keep class com.android.server.am.ProcessList { *** writeLmkd(...); *** createSystemServerSocketForZygote(...); }
-keep class com.android.server.am.AppExitInfoTracker { *** persistProcessExitInfo(...); }
-keep class com.android.server.am.AppRestrictionController$RestrictionSettings { *** persistToXml(...); }
-keep class com.android.server.am.ProcessStatsService { *** performWriteState(...); }
-keep class com.android.server.clipboard.ClipboardService { *** startClassificationLocked(...); }
-keep class com.android.server.content.SyncManager$SyncHandler { *** handleMessage(...); }
-keep class com.android.server.devicepolicy.CertificateMonitor { *** updateInstalledCertificates(...); }
-keep class com.android.server.devicepolicy.DevicePolicyManagerService { *** removeCredentialManagementApp(...); *** getUserData(...); }
-keep class com.android.server.devicepolicy.**DevicePolicyData { *** mUserSetupComplete; }
-keep class com.android.server.display.color.ColorDisplayService$ColorDisplayServiceInternal { *** attachColorTransformController(...); }
-keep class com.android.server.job.JobConcurrencyManager { *** assignJobsToContextsLocked(...); }
-keep class com.android.server.notification.toast.CustomToastRecord { *** show(...); }
-keep class com.android.server.notification.toast.TextToastRecord { *** show(...); }
-keep class com.android.server.pm.DexOptHelper { *** getDexUseManagerLocal(...); *** getArtManagerLocal(...); }
-keep class com.android.server.pm.parsing.PackageCacher { *** cacheResult(...); }
-keep class com.android.server.pm.permission.LegacyPermissionSettings { *** writePermissions(...); }
-keep class com.android.server.pm.Settings { *** writePackageListLPr(...); }
-keep class com.android.server.pm.PackageInstallerService { *** writeSessions(...); *** writeSessionsLocked(...); }
-keep class com.android.server.usage.UsageStatsDatabase { *** writeMappingsLocked(...); }
-keep class com.android.server.power.stats.BatteryExternalStatsWorker { *** updateExternalStatsLocked(...); }
-keep class com.android.server.power.stats.BatteryStatsImpl { *** writeAsyncLocked(...); *** writeSyncLocked(...); }
-keep class com.android.server.power.stats.PowerStatsCollector { *** collectAndDeliverStats(...); }
-keep class com.android.server.uri.UriGrantsManagerService { *** getProviderInfo(...); }
-keep class com.android.server.usb.UsbPortManager { <init>(...); }
-keep class com.android.server.wm.ActivityRecord { *** updateEnterpriseThumbnailDrawable(...); }
-keep class com.android.server.wm.WindowManagerService { *** queryWideColorGamutSupport(...); *** queryHdrSupport(...); }
-keep class com.android.server.wm.WindowManagerService$LocalService { *** isUidFocused(...); }

# The host knows a native method, and a feature flag, by its class.
-keepclasseswithmembernames class * { native <methods>; }
-keepclassmembernames class **.FeatureFlagsImpl { boolean *(); }
