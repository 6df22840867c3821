dpc: 1
title: A receiver that is not exported does not hear other apps
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: runtime-receivers
cases:
  - name: another app's broadcast does not arrive
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,int)
    app:
      targetSdk: 33
      args: { flags: android.content.Context#RECEIVER_NOT_EXPORTED }
    expect: { withheld: true }
    control:
      args: { flags: android.content.Context#RECEIVER_EXPORTED }
