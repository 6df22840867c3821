# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An app lends its right to start activities only by opting in
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:a77f43efee66ae07d4e43e18d164c4a73eceb7bfae7f741b24378cb7761f0040
cases:
  - name: a visible app that sends a pending intent lends nothing unasked
    call: android.app.PendingIntent#send()
    app: { targetSdk: 34, takes: { this: token } }
    others:
      creator:
        before:
          - call: android.app.PendingIntent#getActivity(android.content.Context,int,android.content.Intent,int)
            args: { flags: android.app.PendingIntent#FLAG_IMMUTABLE }
            save: token
    effect: activity
    expect: { withheld: true }
    control: { targetSdk: 33 }
  - name: a visible app that binds a service lends nothing unasked
    call: android.content.Context#startActivity(android.content.Intent)
    app:
      package: dpc.bound
      state: background
      manifest:
        components:
          - { tag: service, attributes: { android:name: dpc.probe.ProbeService, android:exported: true } }
      before:
        - by: client
          call: android.content.Context#bindService(android.content.Intent,android.content.ServiceConnection,int)
          probe: BindToApp
    others:
      client: { targetSdk: 34, state: foreground, granted: [QUERY_ALL_PACKAGES] }
    effect: activity
    expect: { withheld: true }
    control: { others: { client: { targetSdk: 33 } } }
ontology:
  categories: [api]
  entities:
    versions: [">=34"]
    applications: [targetSdk>=34]
    apis:
      - android.app.PendingIntent#send()
      - android.app.PendingIntent#send(android.content.Context,int,android.content.Intent,android.app.PendingIntent$OnFinished,android.os.Handler,java.lang.String,android.os.Bundle)
      - android.app.ActivityOptions#setPendingIntentBackgroundActivityStartMode(int)
      - android.content.Context#bindService(android.content.Intent,android.content.Context$BindServiceFlags,java.util.concurrent.Executor,android.content.ServiceConnection)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: e770bd23@ba59ca8a
    spelled:
      - android.app.ActivityOptions#setPendingIntentBackgroundActivityStartMode(int)
    parts: db9f1b13:c7b11bf2 0ccaa2e8:8544cfb8 26ed6d9c:5f4e3984 6fad4a83:169d6023 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:8bfa14e7 22f78509:1ad1df04 7f4bd7ff:c925ebbe 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
