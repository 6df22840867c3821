# The substitutes that a probe's trace may hold. docs/host.md says how to add one.
#
#   plumbing         holds no data and no policy, so any process may reach it
#   incidental       a service may reach it; an app that does needs a device
#   beside-the-call  an app may reach it too, as long as a real service answers the probe
#   decides          the answer rests on it, so the trial needs a device
#   withdraws        a flag with which the library answers null to every app, and asks no service
#
# `methods` lists members by class, and "*" is all of them. `names` lists what is no method.

- review: plumbing
  reason: Native peers and hints of binders and parcels, which the host's driver does not need.
  methods:
    Binder: getNativeBBinderHolder getNativeFinalizer setThreadStrictModePolicy flushPendingCommands
    Parcel: nativeHasFileDescriptors nativePushAllowFds nativeRestoreAllowFds nativeSetDataCapacity
      nativeIsForRpc nativeMarkForBinder
    PropertyInvalidatedCache: isSharedMemoryAvailable
    Flags: rankingUpdateAshmem

- review: plumbing
  reason: Tracing and debug logging are off, as on a user build.
  methods:
    Trace: '*'
    Log: isLoggable
    DebugStore: '*'
    ProtoLog: '*'

- review: plumbing
  reason: Hints to the runtime and the renderer about memory, whose results nothing reads.
  methods:
    VMRuntime: updateProcessState
    HardwareRenderer: nTrimMemory

- review: beside-the-call
  reason: Logs and statistics, which are written after a decision and never read back.
  methods:
    NotificationUsageStats$SQLiteLog: writeEvent
    EventLog: writeEvent
    SecurityLog: isLoggingEnabled
    IDropBoxManagerService: isTagEnabled
    VMRuntime: addressOf
    StatsPullAtomServiceInternal: noteUidProcessState

- review: plumbing
  reason: The framework counts what it does, compatibility changes included, and never reads it back.
  methods:
    StatsLog: '*'
    StatsLogInternal: write
    Utils: hashString

- review: plumbing
  reason: The library's own methods are traced when they are called.
  methods:
    System: loadLibrary

- review: beside-the-call
  reason: Every handler thread sets its priority as it starts, and every thread runs.
  methods:
    Process: getThreadPriority setThreadPriority

- review: beside-the-call
  reason: A new service's context asks whether there can be virtual devices. There are none.
  names: [feature android.software.companion_device_setup]

- review: beside-the-call
  reason: The managers of keyboards and wallpapers ask which display they are for. There is one.
  methods:
    IDisplayManager: getDisplayInfo

- review: beside-the-call
  reason: The phone app answers only with a number that a carrier has set in place of the SIM's. The
    library then asks the subscriber-info service, which checks the caller again.
  methods:
    ITelephony: getLine1NumberForDisplay
- review: incidental
  reason: They freeze, measure and signal a process that Android has decided to kill.
  methods:
    CachedAppOptimizer: freezeBinder
    Freezer: nativeFreezeBinder
    Process: freezeCgroupUid getRss sendSignalToProcessGroup
- review: incidental
  reason: They decide when a job that has been accepted runs, and none runs here.
  methods:
    JobConcurrencyManager: assignJobsToContextsLocked
    IConnectivityManager: getActiveNetworkForUid getNetworkCapabilities getNetworkInfoForUid
      releaseNetworkRequest
    EconomyManagerInternal: registerAffordabilityChangeListener
- review: beside-the-call
  reason: Any strict-mode policy also sets these two switches, whose results nothing reads.
  methods:
    INetworkManagementService: setUidCleartextNetworkPolicy
    VMRuntime: setDedupeHiddenApiWarnings

- review: incidental
  reason: Accounts of battery, processor, memory and usage, which no privacy rule of these services reads.
  methods:
    LongArrayMultiStateCounter: '*'
    LongMultiStateCounter: '*'
    SystemClock: currentThreadTimeMicro currentThreadTimeMillis currentTimeMicro
    Process: readProcFile
    Debug: getPss getRss getMemInfo isVmapStack
    BinderInternal: nGetBinderProxyPerUidCounts
    AppBatteryTracker: updateBatteryUsageStatsOnce
    UsageStatsManagerInternal: reportEvent reportInterruptiveNotification reportNotificationPosted
    ContentCaptureManagerInternal: notifyActivityEvent sendActivityStartAssistData
    PhantomProcessList: lookForPhantomProcessesLocked
    IBackupManager: dataChanged

- review: incidental
  reason: It saves a file for native daemons or the next boot, and every boot begins with new files.
  methods:
    LegacyPermissionSettings: writePermissions
    Settings: writePackageListLPr
    UsageStatsDatabase: writeMappingsLocked
    AppExitInfoTracker: persistProcessExitInfo
    AppRestrictionController$RestrictionSettings: persistToXml

- review: incidental
  reason: Scheduling and power. Every thread runs, and the device never sleeps.
  methods:
    Process: setProcessGroup
    IPowerManager: acquireWakeLock releaseWakeLock updateWakeLockWorkSource userActivity
    PowerManagerInternal: startUidChanges finishUidChanges uidActive uidIdle uidGone
      updateUidProcState setPowerMode powerHint setScreenBrightnessOverrideFromWindowManager
      setUserActivityTimeoutOverrideFromWindowManager

- review: incidental
  reason: The service has accepted and stored the alarm before it arms a timer or labels it.
  methods:
    AlarmManagerService: set formatNextAlarm

- review: incidental
  reason: A standby bucket only delays an alarm that has been accepted, and none fires here.
  methods:
    UsageStatsManagerInternal: getAppStandbyBucket

- review: incidental
  reason: No app is exempt as an autofill or content-capture service, a device administrator, a
    launcher or a carrier's app. False or empty is what an ordinary app gets.
  methods:
    AutofillManagerInternal: isAugmentedAutofillServiceForUser
    ContentCaptureManagerInternal: isContentCaptureServiceForUser
    AppStandbyInternal: isActiveDeviceAdmin
    ShortcutServiceInternal: hasShortcutHostPermission
    ITelephony: getPackagesWithCarrierPrivilegesForAllPhones

- review: incidental
  reason: A freshly installed app is not hibernating, restricted or on a virtual device, and has
    no jobs.
  methods:
    AppHibernationManagerInternal: isHibernatingForUser setHibernatingForUser
      setHibernatingGlobally
    NetworkManagementInternal: isNetworkRestrictedForUid
    VirtualDeviceManagerInternal: isAppRunningOnAnyVirtualDevice getDeviceIdsForUid
    JobSchedulerInternal: isNotificationAssociatedWithAnyUserInitiatedJobs

- review: incidental
  reason: A camera or microphone service may qualify by a grant on a virtual device. There are none.
  methods:
    IVirtualDeviceManager: getVirtualDevices

- review: incidental
  reason: No emergency call has been made, so nothing bypasses the location settings.
  methods:
    ITelephony: getEmergencyCallbackMode

- review: incidental
  reason: The device has no lock screen, and no policy about one.
  methods:
    WindowManagerPolicy: isKeyguardSecure isKeyguardShowingAndNotOccluded setAllowLockscreenWhenOn
      isKeyguardLocked isKeyguardShowing
    ILockSettings: getString
    LockSettingsInternal: getUserPasswordMetrics
    PersistentDataBlockManagerInternal: getAllowedUid

- review: incidental
  reason: They choose how a notification sounds, once it has been accepted.
  methods:
    IAudioService: getCurrentAudioFocus getMode getRingerModeInternal getStreamVolume
      shouldNotificationSoundPlay
    AudioProductStrategy: native_list_audio_product_strategies
    IVibratorManagerService: getVibratorIds

- review: incidental
  reason: It adds text links to a clip that has been stored already.
  methods:
    ClipboardService: startClassificationLocked

- review: incidental
  reason: They draw, place and animate what the window manager has decided to show.
  methods:
    SurfaceControl: '*'
    Region: '*'
    Matrix: '*'
    Matrix$ExtraNatives: '*'
    ActivityRecord: updateEnterpriseThumbnailDrawable
    ColorDisplayService$ColorDisplayServiceInternal: attachColorTransformController
    DisplayManagerInternal: performTraversal setDisplayAccessUIDs setDisplayProperties
      setDisplayInfoOverrideFromWindowManager getDisplayIdToMirror
      setScreenBrightnessOverrideFromWindowManager
    InputManagerService: nativeSetFocusedApplication
    NativeInputManagerService$NativeImpl: setFocusedApplication
    StatusBarManagerInternal: appTransitionFinished appTransitionPending appTransitionStarting
      showToast hideToast
    VrManagerInternal: setVrMode
    WindowManagerPolicy: adjustConfigurationLw canDismissBootAnimation

- review: incidental
  reason: Themes are empty, and resources always come in their default configuration.
  methods:
    AssetManager: nativeApplyStyle nativeSetConfiguration nativeThemeApplyStyle nativeThemeCreate
    GrammaticalInflectionManagerInternal: canGetSystemGrammaticalGender
      getGrammaticalGenderFromDeveloperSettings

- review: incidental
  reason: Arguments for a new process, which the host's zygote ignores.
  methods:
    StorageManagerInternal: getExternalStorageMountMode hasExternalStorageAccess
    Zygote: nativeSupportsMemoryTagging nativeSupportsTaggedPointers

- review: incidental
  reason: No app owns the device or a profile, or holds a role.
    False or empty is what an ordinary app gets.
  methods:
    DevicePolicyManagerInternal: isActiveAdminWithPolicy isActiveDeviceOwner isActiveProfileOwner
    IRoleManager: getRoleHoldersAsUser
- review: incidental
  reason: No call is in progress, no app is a game, and storage is not low.
  methods:
    ITelecomService: isInCall
    GameManagerInternal: getResolutionScalingFactor
    DeviceStorageMonitorInternal: isMemoryLow checkMemory
- review: incidental
  reason: A service sets the mode of its own files and seals them with fs-verity, which the host's
    files lack. It often saves them after a delay, which a trial waits for.
  methods:
    Linux: chmod fchmod fcntlInt android_fdsan_exchange_owner_tag
    FileDescriptor: getInt$ setInt$ getOwnerId$ setOwnerId$
    VerityUtils: enableFsverityForFdNative enableFsverityNative
- review: plumbing
  reason: It says which app is billed for a call's use of the battery. No check of a caller reads it.
  methods:
    Binder: setCallingWorkSourceUid getCallingWorkSourceUid restoreCallingWorkSource
      clearCallingWorkSource
- review: incidental
  reason: A service has made a change, and tells the parts of the device that would carry it out.
  methods:
    StorageManagerInternal: onAppOpsChanged
    PowerManagerInternal: setDeviceIdleWhitelist setDeviceIdleTempWhitelist
      setMaximumScreenOffTimeoutFromDeviceAdmin
    TwilightManager: registerListener unregisterListener
    SyncManager$SyncHandler: handleMessage
    CertificateMonitor: updateInstalledCertificates
    DevicePolicyManagerService: removeCredentialManagementApp
    NetworkPolicyManagerInternal: onTempPowerSaveWhitelistChange
    WindowManagerPolicy: enableKeyguard
- review: decides
  reason: The answer is the carrier's configuration, or an embedded SIM's.
  methods:
    ICarrierConfigLoader: getConfigForSubId getConfigForSubIdWithFeature
    ITelephony: getCardIdForDefaultEuicc
- review: decides
  reason: The modem has only the seeds' values, and whatever else is asked of it would be empty.
  methods:
    GsmCdmaPhone: '*'
    SimTable: '*'
  names: [the radio stack]

- review: decides
  reason: They would lock the device, and the host's stays unlocked.
  methods:
    ILockSettings: requireStrongAuth
    IPowerManager: goToSleep
    WindowManagerPolicy: lockNow

- review: decides
  reason: Who may reach a URI follows from its provider's manifest, and the host has few.
  names: [the provider of a URI]

- review: withdraws
  reason: Android 16 no longer supports CDMA, so not even a privileged app gets an MEID.
  names: [com.android.internal.telephony.flags.cleanupCdma=true]
