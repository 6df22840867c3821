# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Apps can't close system dialogs
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  digest: sha256:9189aae07e704bf2e5525d4350837672bc3221346e3ca61d9d435546e7361ce5
cases:
  - name: the broadcast is refused from target 31
    call: android.content.Context#sendBroadcast(android.content.Intent)
    probe: CloseDialogs
    effect: broadcast
    expect: { throws: SecurityException }
    control: &system { granted: [BROADCAST_CLOSE_SYSTEM_DIALOGS] }

  - name: an older target's broadcast is dropped
    call: android.content.Context#sendBroadcast(android.content.Intent)
    probe: CloseDialogs
    app: { targetSdk: 30 }
    effect: broadcast
    expect: { withheld: true }
    control: *system

  - name: an ordered broadcast is refused too
    call: android.content.Context#sendOrderedBroadcast(android.content.Intent,java.lang.String)
    probe: OrderedBroadcast
    effect: broadcast
    expect: { throws: SecurityException }
    control: *system
ontology:
  categories: [api]
  entities:
    versions: ["31", ">=31", <=30]
    applications: [targetSdk>=31, targetSdk<=30]
    apis:
      - android.content.Context#startActivity(android.content.Intent)
      - android.accessibilityservice.AccessibilityService#GLOBAL_ACTION_DISMISS_NOTIFICATION_SHADE
    permissions: []
    attributes: []
    exceptions: [java.lang.SecurityException]
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 80c8f8f2@ab6182fe
    parts: db9f1b13:579014e4 0ccaa2e8:8544cfb8 26ed6d9c:d77a095e 6fad4a83:594c6a26 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:680f5d6e 22f78509:fc295ed6 7f4bd7ff:a18475d5 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:d119d275 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
