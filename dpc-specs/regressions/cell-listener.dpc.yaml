dpc: 1
title: An old target is no way to follow cells without a location permission
release: 11
cases:
  - name: a listener with target 28 is told of no cell
    call: android.telephony.TelephonyManager#listen(android.telephony.PhoneStateListener,int)
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
      args: { events: android.telephony.PhoneStateListener#LISTEN_CELL_INFO }
    seed: cell
    expect: { withheld: true }
    control: { granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION] }
