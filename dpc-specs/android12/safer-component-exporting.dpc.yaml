# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Safer component exporting
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:f7e56148282b5f028cd9b0b2ff5393e6465dc913940d9cd379228d71d9c6f7f9
cases:
  - name: an activity with a filter must say whether it is exported
    call: android.content.Context#getPackageName()
    app:
      manifest: &activity
        components:
          - tag: activity
            attributes: { android:name: dpc.Filtered }
            children: &filter
              - tag: intent-filter
                children: [{ tag: action, attributes: { android:name: dpc.action.UNUSED } }]
    expect: { installFails: true }
    control:
      manifest:
        components:
          - tag: activity
            attributes: &stated { android:name: dpc.Filtered, android:exported: false }
            children: *filter

  - name: so must a service
    call: android.content.Context#getPackageName()
    app:
      manifest:
        components: [{ tag: service, attributes: { android:name: dpc.Filtered }, children: *filter }]
    expect: { installFails: true }
    control: { manifest: { components: [{ tag: service, attributes: *stated, children: *filter }] } }

  - name: so must a receiver
    call: android.content.Context#getPackageName()
    app:
      manifest:
        components: [{ tag: receiver, attributes: { android:name: dpc.Filtered }, children: *filter }]
    expect: { installFails: true }
    control: { manifest: { components: [{ tag: receiver, attributes: *stated, children: *filter }] } }

  - name: an older target need not say
    call: android.content.Context#getPackageName()
    app: { targetSdk: 30, manifest: *activity }
    expect: { allowed: true }
ontology:
  categories: [api, attribute]
  entities:
    versions: [">=31"]
    applications: [targetSdk>=31]
    apis: [android.content.Intent#CATEGORY_LAUNCHER]
    permissions: []
    attributes: [android:exported]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 632953b3@c5b76cbf
    parts: db9f1b13:d4b683b8 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:cdd8ae6a 62b912b9:3d65066f 25474bc4:4f53cda1 4b8993a3:b371e8ca 22f78509:74224d33 7f4bd7ff:dab8adbe 221c84e4:4f53cda1 2d5e2658:afd7dd78 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
