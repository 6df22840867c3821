# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An implicit intent does not reach an app's internal components
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:1ac6b3529e0a6a0f31df549eb5c5c94f227d1ece69bc04643e1bcd84f7e13a7f
cases:
  - name: an activity that is not exported is not found
    call: android.content.Context#startActivity(android.content.Intent)
    app:
      manifest: &internal
        components:
          - tag: activity
            attributes: { android:name: dpc.probe.ProbeActivity, android:exported: false }
            children:
              - tag: intent-filter
                children:
                  - { tag: action, attributes: { android:name: dpc.action.OPEN } }
                  - { tag: category, attributes: { android:name: android.intent.category.DEFAULT } }
    expect: { throws: ActivityNotFoundException }
    effect: activity
    control:
      manifest:
        components:
          - tag: activity
            attributes: { android:name: dpc.probe.ProbeActivity, android:exported: true }
            children:
              - tag: intent-filter
                children:
                  - { tag: action, attributes: { android:name: dpc.action.OPEN } }
                  - { tag: category, attributes: { android:name: android.intent.category.DEFAULT } }
    probe: OpenImplicitly

  - name: target 33 still finds it
    call: android.content.Context#startActivity(android.content.Intent)
    app: { targetSdk: 33, manifest: *internal }
    expect: { allowed: true }
    effect: activity
    probe: OpenImplicitly

  - name: an intent that names the package finds it
    call: android.content.Context#startActivity(android.content.Intent)
    app: { manifest: *internal }
    expect: { allowed: true }
    effect: activity
    probe: OpenInOwnPackage

  # The page promises an exception, and does not say which.
  - name: a mutable pending broadcast may not be implicit
    call: android.app.PendingIntent#getBroadcast(android.content.Context,int,android.content.Intent,int)
    app:
      args: { flags: android.app.PendingIntent#FLAG_MUTABLE }
    expect: { throws: RuntimeException }
    control:
      args: { flags: android.app.PendingIntent#FLAG_IMMUTABLE }
    probe: ImplicitPendingBroadcast

  - name: a mutable pending activity may not be implicit from target 34
    call: android.app.PendingIntent#getActivity(android.content.Context,int,android.content.Intent,int)
    app:
      args: { flags: android.app.PendingIntent#FLAG_MUTABLE }
    expect: { throws: RuntimeException }
    control: { targetSdk: 33 }
    probe: ImplicitPendingActivity

  - name: a mutable pending intent may name only a package
    call: android.app.PendingIntent#getBroadcast(android.content.Context,int,android.content.Intent,int)
    app:
      args: { flags: android.app.PendingIntent#FLAG_MUTABLE }
    expect: { allowed: true }
    probe: PendingBroadcastToPackage
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=34"]
    applications: [targetSdk>=34]
    apis: []
    permissions: []
    attributes: []
    exceptions: [android.content.ActivityNotFoundException]
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 42c46620@ba59ca8a
    parts: db9f1b13:d21e75c1 0ccaa2e8:56bce828 26ed6d9c:5f4e3984 6fad4a83:af741296 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:8bfa14e7 22f78509:1ad1df04 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:91fc58cc 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
