# What an app may have, for the sweep. Any other seed in its hands is a finding.
# docs/sweep.md has the keys. Each source is the code of AOSP's that grants the right.
format: 1
rights:
  - &identifier
    seed: serial
    granted: [READ_PRIVILEGED_PHONE_STATE]
    source: TelephonyPermissions#checkCallingOrSelfReadDeviceIdentifiers and ReadSubscriberIdentifiers
  - { <<: *identifier, seed: iccid }
  - { <<: *identifier, seed: imsi }

  - &number
    seed: phone-number
    granted: [READ_PHONE_NUMBERS]
    source: TelephonyPermissions#checkReadPhoneNumber
  - { <<: *number, granted: [READ_SMS] }
  - { <<: *number, granted: [READ_PRIVILEGED_PHONE_STATE] }
  - { <<: *number, granted: [READ_PHONE_STATE], targetBelow: 30 }

  - seed: clipboard
    state: foreground
    source: ClipboardService#clipboardAccessAllowed, for the app with the focus
  - seed: clipboard
    granted: [READ_CLIPBOARD_IN_BACKGROUND]
    source: ClipboardService#clipboardAccessAllowed

  - &fine
    seed: location
    state: foreground
    granted: [ACCESS_FINE_LOCATION]
    source: LocationManagerService#getLastLocation, with the app-op of each permission
  - { <<: *fine, state: background, granted: [ACCESS_FINE_LOCATION, ACCESS_BACKGROUND_LOCATION] }
  - &coarse
    seed: approximate-location
    state: foreground
    granted: [ACCESS_COARSE_LOCATION]
    source: LocationFudger, which blurs the fix for this permission
  - <<: *coarse
    state: background
    granted: [ACCESS_COARSE_LOCATION, ACCESS_BACKGROUND_LOCATION]

  - &cell
    seed: cell
    state: foreground
    granted: [ACCESS_FINE_LOCATION]
    source: LocationAccessPolicy#checkLocationPermission, which asks for the fine location from target 29
  - { <<: *cell, state: background, granted: [ACCESS_FINE_LOCATION, ACCESS_BACKGROUND_LOCATION] }
  - { <<: *cell, granted: [ACCESS_COARSE_LOCATION], targetBelow: 29 }

  - seed: broadcast
    source: The other app sends it to every receiver, and asks for no permission

  # Whoever may see the other app may also tell whether it is installed.
  - seed: package
    until: 29
    source: AppsFilter is new in Android 11
  - seed: package
    targetBelow: 30
    source: PackageManager#FILTER_APPLICATION_QUERY, which holds from target 30
  - seed: package
    granted: [QUERY_ALL_PACKAGES]
    source: AppsFilter, which exempts an app that asks for this permission
  - seed: package
    method:
      - android.app.IActivityManager#startActivity
      - android.app.IActivityManager#startActivityAsUser
      - android.app.IActivityManager#startActivityAsUserWithFeature
      - android.app.IActivityManager#startActivityWithFeature
      - android.app.IActivityTaskManager#startActivities
      - android.app.IActivityTaskManager#startActivity
      - android.app.IActivityTaskManager#startActivityAndWait
      - android.app.IActivityTaskManager#startActivityAsUser
      - android.app.IActivityTaskManager#startActivityWithConfig
      - android.app.IAppTask#startActivity
    source: applyPostResolutionFilter, which hides no app from a start of its activity

  - seed: usb-serial
    targetBelow: 29
    source: UsbSerialReader#getSerial, which checks only apps that target 29 or later
  - seed: usb-serial
    granted: [MANAGE_USB]
    source: UsbSerialReader#getSerial

  - &account
    seed: account
    granted: [GET_ACCOUNTS_PRIVILEGED]
    source: AccountManagerService#resolveAccountVisibility
  - { <<: *account, granted: [GET_ACCOUNTS], targetBelow: 26 }

  - seed: keyboard
    until: 33
    source: InputMethodManagerService#canCallerAccessInputMethod is new in Android 14
  - seed: keyboard
    targetBelow: 30
    source: InputMethodManagerService#canCallerAccessInputMethod, for whoever may see its app
  - {
      seed: keyboard,
      granted: [QUERY_ALL_PACKAGES],
      source: InputMethodManagerService#canCallerAccessInputMethod,
    }

  - &track
    seed: track
    granted: [MEDIA_CONTENT_CONTROL]
    source: MediaSessionService#enforceMediaPermissions
  - { <<: *track, granted: [STATUS_BAR_SERVICE] }

  - seed: shortcut
    granted: [ACCESS_SHORTCUTS]
    source: ShortcutService#hasShortcutHostPermission
