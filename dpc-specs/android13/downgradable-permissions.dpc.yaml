# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An app can give up a runtime permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: developer-downgradable-permissions
  digest: sha256:018fa40ed9fc708ac40ac2a97e7806a3db40eb7c4fac7384afaa398b435eb123
cases:
  - name: a permission that the app gave up is gone once its process has ended
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      state: background
      granted: [READ_CALENDAR]
      before:
        - call: android.content.Context#revokeSelfPermissionOnKill(java.lang.String)
          args: { permName: android.permission.READ_CALENDAR }
        - restart: true
        # Android waits 5 s after the process's end, in case it starts again.
        - wait: 15
      args: { permission: android.permission.READ_CALENDAR }
    expect: { returns: -1 }
    control: { before: [{ restart: true }] }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["33"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [show dialog]
  relationships: []
  compiled:
    format: 1
    section: 0378b728@c9402575
    parts: db9f1b13:73515a61 0ccaa2e8:56bce828 26ed6d9c:083069ae 6fad4a83:c5488499 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:0327562a 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:77e49c41
