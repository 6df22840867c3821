# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Safer component exporting
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:f7e56148282b5f028cd9b0b2ff5393e6465dc913940d9cd379228d71d9c6f7f9
cases:
  - name: an app whose activity lacks android:exported is not installed at target 31
    origin: compiled
    call: android.content.Context#getPackageName()
    app:
      targetSdk: 31
      manifest:
        components:
          - tag: activity
            attributes:
              android:name: dpc.activity.Component
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
    expect:
      installFails: true
    control:
      manifest:
        components:
          - tag: activity
            attributes:
              android:name: dpc.activity.Component
              android:exported: false
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
  - name: an app whose service lacks android:exported is not installed at target 31
    origin: compiled
    call: android.content.Context#getPackageName()
    app:
      targetSdk: 31
      manifest:
        components:
          - tag: service
            attributes:
              android:name: dpc.service.Component
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
    expect:
      installFails: true
    control:
      manifest:
        components:
          - tag: service
            attributes:
              android:name: dpc.service.Component
              android:exported: false
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
  - name: an app whose receiver lacks android:exported is not installed at target 31
    origin: compiled
    call: android.content.Context#getPackageName()
    app:
      targetSdk: 31
      manifest:
        components:
          - tag: receiver
            attributes:
              android:name: dpc.receiver.Component
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
    expect:
      installFails: true
    control:
      manifest:
        components:
          - tag: receiver
            attributes:
              android:name: dpc.receiver.Component
              android:exported: false
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
  - name: an app whose components lack android:exported is installed at target 30
    origin: compiled
    call: android.content.Context#getPackageName()
    app:
      targetSdk: 30
      manifest:
        components:
          - tag: activity
            attributes:
              android:name: dpc.activity.Component
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
          - tag: service
            attributes:
              android:name: dpc.service.Component
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
          - tag: receiver
            attributes:
              android:name: dpc.receiver.Component
            children:
              - tag: intent-filter
                children:
                  - tag: action
                    attributes:
                      android:name: dpc.action.UNUSED
    expect:
      allowed: true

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
  relationships:
    - kind: application-install
      payload:
        minTargetSdk: 31
        components: [activity, service, receiver]
        hasFilter: true
        omits: android:exported
      validation:
        installFails: true
        mendedBy: "false"
      aside: true
  compiled:
    format: 1
    section: 632953b3@c5b76cbf
    parts: db9f1b13:d4b683b8 26ed6d9c:a9b23200 6fad4a83:cdd8ae6a da6a68c1:64425762 d218d53f:17377beb 80454b0a:c4d58760 62a4a3d8:e760b426 62b912b9:3d65066f 25474bc4:b45f545f 4b8993a3:b371e8ca 22f78509:74224d33 7f4bd7ff:dab8adbe 221c84e4:4f53cda1 2d5e2658:afd7dd78 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
