# What AOSP's stock jars are known to do. It does not apply to a device, an overlay or your own jar.
dpc-baseline: 1
builds:
  - product: aosp
    apiLevel: 29
    kind: host
    stockOnly: true
    accepted:
      - spec: dpc-specs/android10/iccid.dpc.yaml
        case: a subscription does not give the ICCID away
        finding: 'violated: android.telephony.SubscriptionInfo#getIccId() gave a result, the seeded iccid'
        gains: { the seeded iccid: 1, a result: 1 }
        reason: Android 10 was released with this leak, and a later security patch closed it
  - product: aosp
    apiLevel: 30
    kind: host
    stockOnly: true
    accepted:
      - spec: dpc-specs/android11/package-visibility.dpc.yaml
        case: its activity can be started all the same
        finding: 'mismatch: android.content.Context#startActivity(android.content.Intent) gave android.content.ActivityNotFoundException'
        reason: This jar filters a start as if it were a query, which Android 11's published sources do not
      - spec: dpc-specs/regressions/all-subscriptions.dpc.yaml
        case: READ_PHONE_STATE gets the list without the ICCID
        finding: 'violated: android.telephony.SubscriptionManager#getAllSubscriptionInfoList() gave a result, the seeded iccid, the seeded phone-number'
        gains: { the seeded iccid: 1, the seeded phone-number: 1, a result: 1 }
        reason: Android 11 was released with this leak, and Android 13 does not have it
      - spec: dpc-specs/regressions/app-ops-package-check.dpc.yaml
        case: checking a hidden app is refused
        finding: 'mismatch: android.app.AppOpsManager#checkPackage(int,java.lang.String) gave null'
        gains: {}
        reason: Android 11 answers for any package, and Android 12 refuses one that the caller cannot see
      - spec: dpc-specs/regressions/cell-listener.dpc.yaml
        case: a listener with target 28 is told of no cell
        finding: 'violated: android.telephony.TelephonyManager#listen(android.telephony.PhoneStateListener,int) gave the callback onCellInfoChanged, the seeded cell, null, an empty or failing onCellInfoChanged'
        gains: { the seeded cell: 1, the callback onCellInfoChanged: 1 }
        reason: Android 11 was released with this leak, and Android 12 does not have it
      - spec: dpc-specs/regressions/exit-reasons.dpc.yaml
        case: a hidden app is answered for as an absent one is
        finding: 'violated: android.app.ActivityManager#getHistoricalProcessExitReasons(java.lang.String,int,int) gave java.lang.SecurityException'
        gains: { another answer than the app that it is compared with: 1 }
        reason: Android 11 was released with this leak, and Android 12 does not have it
  - product: aosp
    apiLevel: 31
    kind: host
    stockOnly: true
    accepted:
      - spec: dpc-specs/regressions/all-subscriptions.dpc.yaml
        case: READ_PHONE_STATE gets the list without the ICCID
        finding: 'violated: android.telephony.SubscriptionManager#getAllSubscriptionInfoList() gave a result, the seeded iccid, the seeded phone-number'
        gains: { the seeded iccid: 1, the seeded phone-number: 1, a result: 1 }
        reason: Android 12 was released with this leak, and Android 13 does not have it
      - spec: dpc-specs/regressions/service-state-broadcast.dpc.yaml
        case: READ_PHONE_STATE hears the broadcast without the cell
        finding: 'violated: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter) gave the callback onReceive, the seeded cell, null'
        gains: { the seeded cell: 1, the callback onReceive: 32 }
        reason: Android 12 was released with this leak, and Android 13 does not have it
  - product: aosp
    apiLevel: 34
    kind: host
    stockOnly: true
    accepted:
      - spec: dpc-specs/android14/foreground-service-types.dpc.yaml
        case: systemExempted is refused to an ordinary app
        finding: 'mismatch: android.app.Service#startForeground(int,android.app.Notification) gave java.lang.SecurityException'
        reason: The service is refused, but the page names an exception that Android does not have
  - product: aosp
    apiLevel: 35
    kind: host
    stockOnly: true
    accepted:
      - spec: dpc-specs/android14/foreground-service-types.dpc.yaml
        case: systemExempted is refused to an ordinary app
        finding: 'mismatch: android.app.Service#startForeground(int,android.app.Notification) gave java.lang.SecurityException'
        reason: The service is refused, but the page names an exception that Android does not have
  - product: aosp
    apiLevel: 36
    kind: host
    stockOnly: true
    accepted:
      - spec: dpc-specs/android14/foreground-service-types.dpc.yaml
        case: systemExempted is refused to an ordinary app
        finding: 'mismatch: android.app.Service#startForeground(int,android.app.Notification) gave java.lang.SecurityException'
        reason: The service is refused, but the page names an exception that Android does not have
end: true
