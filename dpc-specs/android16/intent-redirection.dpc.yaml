# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A nested intent is launched with no more than its creator's rights
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-all
  digest: sha256:ff8dc2e95069c9a5e3004abf20653ac7f6ad40e50e389a544761b85efb071310
cases:
  - name: a nested intent does not reach an activity that its creator could not start
    call: android.content.Context#startActivity(android.content.Intent)
    probe: LaunchNested
    app:
      package: dpc.victim
      manifest:
        components:
          - &service { tag: service, attributes: { android:name: dpc.probe.ProbeService, android:exported: true } }
          - { tag: activity, attributes: { android:name: dpc.probe.ProbeActivity, android:exported: false } }
      before:
        - by: sender
          call: android.content.Context#bindService(android.content.Intent,android.content.ServiceConnection,int)
          probe: SendNested
    others:
      sender: { granted: [QUERY_ALL_PACKAGES] }
    effect: activity
    expect: { withheld: true }
    # The same intent, to an activity that any app may start.
    control: { manifest: { components: [*service] } }
ontology:
  categories: [api]
  entities:
    versions: ["36", ">=36"]
    applications: [targetSdk>=36]
    apis: [android.content.Intent#removeLaunchSecurityProtection()]
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: f0a34a2d@5e23fcfa
    parts: db9f1b13:65026402 0ccaa2e8:8544cfb8 26ed6d9c:7cba1a27 6fad4a83:bb51447f 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:6d4d8554 22f78509:98017b00 7f4bd7ff:f6e103c2 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
