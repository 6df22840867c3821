# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Permission dialog visibility
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/permissions
  digest: sha256:4485d1568e3831f8421bb01ccb162d65a1236ffe8df8a2e2fa29e06b5afe4841
cases:
  - name: a permission that was denied twice is not prompted for again
    call: android.app.Fragment#requestPermissions(java.lang.String[],int)
    probe: AskThreeTimes
    uses: [earlier-call]
    steps:
      class: DenyTwice
      after: deny the permission prompt, and then the one that follows it
    app:
      requested: [CAMERA, RECORD_AUDIO]
      args: {permissions: android.permission.CAMERA}
    expect: {prompts: false}
    control: {args: {permissions: android.permission.RECORD_AUDIO}}
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [show no dialog]
  relationships: []
  compiled:
    format: 1
    section: c1946157@a85ad145
    lost: [links]
    parts: db9f1b13:38c1d2d2 0ccaa2e8:56bce828 26ed6d9c:bf0d2eba 6fad4a83:dd795cd0 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:3138b993
