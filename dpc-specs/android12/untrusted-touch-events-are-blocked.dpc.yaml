# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Untrusted touch events are blocked
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  digest: sha256:83a1d5a469fba56dd6e5db77a7020d1b1e07092da9993c79791634bebfa021b9
cases:
  - name: a touch does not pass through another app's opaque overlay
    call: android.view.View#setOnTouchListener(android.view.View$OnTouchListener)
    probe: ListenForTouches
    app:
      after: [{ tap: content }]
    others:
      cover:
        granted: [SYSTEM_ALERT_WINDOW]
        before:
          - call: android.view.ViewManager#addView(android.view.View,android.view.ViewGroup$LayoutParams)
            probe: CoverScreen
            args: { opacity: 1 }
    expect: { withheld: true }
    control:
      others:
        cover:
          before:
            - call: android.view.ViewManager#addView(android.view.View,android.view.ViewGroup$LayoutParams)
              probe: CoverScreen
              args: { opacity: 0.5 }
ontology:
  categories: [api, permission]
  entities:
    versions: ["31", ">=31"]
    applications: [keyboard]
    apis:
      - android.view.WindowManager$LayoutParams#TYPE_APPLICATION_OVERLAY
      - android.view.WindowManager$LayoutParams#TYPE_ACCESSIBILITY_OVERLAY
      - android.view.WindowManager$LayoutParams#TYPE_INPUT_METHOD
      - android.view.View#GONE
      - android.view.View#INVISIBLE
      - android.view.WindowManager$LayoutParams#alpha
    permissions:
      - name: SYSTEM_ALERT_WINDOW
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 120a08f0@ab6182fe
    parts: db9f1b13:de3e3f8c 0ccaa2e8:56bce828 26ed6d9c:d77a095e 6fad4a83:874da77c 62b912b9:58c847e8 25474bc4:4f53cda1 4b8993a3:ca730500 22f78509:19d2dea5 7f4bd7ff:1ec5d530 221c84e4:898d571c 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
