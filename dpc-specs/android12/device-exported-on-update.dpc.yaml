dpc: 1
title: A component with an intent filter has to say whether it is exported
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  anchor: exported
cases:
  - name: an update to target 31 that leaves the attribute out is not installed
    call: android.content.Context#getPackageName()
    app:
      updatedFrom: { targetSdk: 30 }
      targetSdk: 31
      manifest:
        components:
          - tag: receiver
            attributes: { android:name: dpc.Listener }
            children: &filter
              - tag: intent-filter
                children: [{ tag: action, attributes: { android:name: dpc.action.UNUSED } }]
    expect: { installFails: true }
    control:
      manifest:
        components:
          - tag: receiver
            attributes: { android:name: dpc.Listener, android:exported: false }
            children: *filter
