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
