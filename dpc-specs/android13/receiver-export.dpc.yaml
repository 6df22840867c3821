# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A receiver that is not exported does not hear other apps
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: runtime-receivers
  digest: sha256:98499d1e5b14f2c520f932739fa574fd2fbe7a027b62e92d8e6d9338a7505cec
cases:
  - name: another app's broadcast does not arrive
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,int)
    app:
      targetSdk: 33
      args: { flags: android.content.Context#RECEIVER_NOT_EXPORTED }
    expect: { withheld: true }
    control:
      args: { flags: android.content.Context#RECEIVER_EXPORTED }

  - name: it does not arrive at a receiver with a handler either
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,java.lang.String,android.os.Handler,int)
    app:
      targetSdk: 33
      args: { flags: android.content.Context#RECEIVER_NOT_EXPORTED }
    expect: { withheld: true }
    seed: broadcast
    control:
      args: { flags: android.content.Context#RECEIVER_EXPORTED }
    probe: ReceiverWithHandler
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["33", ">=33"]
    applications: [targetSdk>=33]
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
    section: 1babb08a@c9402575
    parts: db9f1b13:6ab42532 0ccaa2e8:56bce828 26ed6d9c:083069ae 6fad4a83:6803615c 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:9b744dbb 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
