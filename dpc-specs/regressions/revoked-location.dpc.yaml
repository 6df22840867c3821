dpc: 1
title: An app that has lost the location permissions gets no more fixes
release: 13
cases:
  - name: the last fix is refused after a revocation
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app:
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
      before: [{ revoke: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }]
    expect: { throws: SecurityException }
    control: { before: [] }
