dpc: 1
title: The cell is taken out of the service-state broadcast for apps without the location
release: 12
cases:
  - name: READ_PHONE_STATE hears the broadcast without the cell
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter)
    probe: ReceiveServiceState
    uses: [own-records]
    app: { granted: [READ_PHONE_STATE] }
    seed: cell
    expect: { withheld: true }
    control: { granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
