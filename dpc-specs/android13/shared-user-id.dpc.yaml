# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A new install leaves its shared user ID behind
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-all
  anchor: shared-user-id
  digest: sha256:a695d17a8f7beef45f6a756e86c7f5488273fdfa181d8618ad8cdddb88728653
cases:
  - name: the app's uid is not the shared user's after sharedUserMaxSdkVersion
    call: java.lang.String#startsWith(java.lang.String)
    app:
      manifest:
        attributes: { android:sharedUserId: dpc.shared, android:sharedUserMaxSdkVersion: 32 }
    expect: { returns: false }
    control:
      manifest:
        attributes: { android:sharedUserId: dpc.shared, android:sharedUserMaxSdkVersion: 1000 }
    probe: UidName
ontology:
  categories: [attribute]
  entities:
    versions: [">=33"]
    applications: []
    apis: []
    permissions: []
    attributes: [android:sharedUserId, android:sharedUserMaxSdkVersion]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 8988d19c@25654c79
    parts: db9f1b13:6e0c5e81 0ccaa2e8:56bce828 26ed6d9c:8dcf9ce9 6fad4a83:4eb27024 62b912b9:857f6159 25474bc4:4f53cda1 4b8993a3:7fe6a9e8 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:dfa3b372 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
