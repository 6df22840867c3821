# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Pending intents mutability
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:6ca111eb9b54044f55a9f5129e4b7001d2dade9266b6102681cc7baf1a4d649b
cases:
  - name: one for an activity is refused with neither flag
    call: android.app.PendingIntent#getActivity(android.content.Context,int,android.content.Intent,int)
    app: &neither { args: { flags: 0 } }
    expect: { withheld: true }
    control: &immutable { args: { flags: android.app.PendingIntent#FLAG_IMMUTABLE } }

  - name: one for a broadcast is refused with neither flag
    call: android.app.PendingIntent#getBroadcast(android.content.Context,int,android.content.Intent,int)
    app: *neither
    expect: { withheld: true }
    control: { args: { flags: android.app.PendingIntent#FLAG_MUTABLE } }

  - name: one for a service is refused with neither flag
    call: android.app.PendingIntent#getService(android.content.Context,int,android.content.Intent,int)
    app: *neither
    expect: { withheld: true }
    control: *immutable

  - name: an older target needs neither
    call: android.app.PendingIntent#getBroadcast(android.content.Context,int,android.content.Intent,int)
    app: { <<: *neither, targetSdk: 30 }
    expect: { allowed: true }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["31"]
    applications: [targetSdk>=31]
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: f8ba4148@c5b76cbf
    parts: db9f1b13:ff140e07 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:e065aa12 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:3c4e6cc4 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
