dpc: 1
title: An app can have intents from other apps matched against its filters
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-16
# The refusal itself has no case: it takes a second app that opts in, and the other app does not.
cases:
  - name: the app's own intents need not match
    call: android.content.Context#startActivity(android.content.Intent)
    app:
      manifest:
        application: { android:intentMatchingFlags: enforceIntentFilter }
        components:
          - tag: activity
            attributes: { android:name: dpc.probe.ProbeActivity, android:exported: true }
            children:
              - tag: intent-filter
                children:
                  - { tag: action, attributes: { android:name: dpc.action.OPEN } }
                  - { tag: category, attributes: { android:name: android.intent.category.DEFAULT } }
    expect: { allowed: true }
    effect: activity
    probe: OwnActivityWithoutAction
