# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A receiver must say whether it is exported
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:87f096a8a04b7fe377e9384768a9456b3fd85a65756c1eb903ea477870c92c66
# The page names no form of refusal.
cases:
  - name: a receiver without flags is refused from target 34
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter)
    expect: { withheld: true }
    seed: broadcast
    control: { targetSdk: 33 }

  - name: flags that say neither are refused
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,int)
    app:
      args: { flags: 0 }
    expect: { withheld: true }
    seed: broadcast
    control:
      args: { flags: android.content.Context#RECEIVER_EXPORTED }

  - name: a handler does not excuse it
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,java.lang.String,android.os.Handler)
    expect: { withheld: true }
    seed: broadcast
    control: { targetSdk: 33 }
    probe: UnflaggedWithHandler

  - name: a receiver of the system's broadcasts needs no flag
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter)
    expect: { allowed: true }
    probe: BatteryReceiver
    needs: [battery]
ontology:
  categories: [api]
  entities:
    versions: [">=34", "33"]
    applications: [targetSdk>=34]
    apis:
      - android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 7f43feba@ba59ca8a
    parts: db9f1b13:9ced6062 0ccaa2e8:8544cfb8 26ed6d9c:5f4e3984 6fad4a83:5def1cf7 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:ef6c19e4 22f78509:1ad1df04 7f4bd7ff:cd967790 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
