# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Hide application overlay windows
release: 12
source:
  url: https://developer.android.com/about/versions/12/features
  digest: sha256:e22bec5f68f852b5fd6b06062b19ee432b6c1d1bd927bce6aaaa790cdc0493b5
cases:
  - name: an overlay is hidden while the window that asks for it is visible
    call: android.view.Window#setHideOverlayWindows(boolean)
    probe: HideOverlay
    app: {granted: [HIDE_OVERLAY_WINDOWS], args: {hide: true}}
    # The overlay is another app's: Android 16 leaves an app its own.
    others:
      floater:
        granted: [SYSTEM_ALERT_WINDOW]
        before:
          - call: android.view.ViewManager#addView(android.view.View,android.view.ViewGroup$LayoutParams)
            probe: FloatWords
    expect: {hides: floating words}
    control: {args: {hide: false}}
ontology:
  categories: [api, permission]
  entities:
    versions: ["31"]
    applications: []
    apis:
      - android.view.Window#setHideOverlayWindows(boolean)
      - android.view.WindowManager$LayoutParams#TYPE_APPLICATION_OVERLAY
    permissions:
      - name: SYSTEM_ALERT_WINDOW
        polarity: mentioned
      - name: HIDE_OVERLAY_WINDOWS
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: api-permission
      payload:
        apis: [android.view.Window#setHideOverlayWindows(boolean)]
        unread: true
      validation:
        requires: [HIDE_OVERLAY_WINDOWS]
  compiled:
    format: 1
    section: 3ff15a3a@539026ec
    parts: db9f1b13:6966b82d 0ccaa2e8:260bc9a1 26ed6d9c:38674165 6fad4a83:00a8ca94 62b912b9:58c847e8 25474bc4:3954bbf4 4b8993a3:3c4e6cc4 22f78509:4f53cda1 7f4bd7ff:ed412678 221c84e4:8eeaacd9 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
