dpc: 1
title: A foreground service gets the location only if it has that type
release: 10
until: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: app-access-device-location
# These services start in the background, from where Android 11 gives them no location at all.
cases:
  - name: a service with no type counts as the background
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    probe: LocationFromService
    app:
      state: background
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION, FOREGROUND_SERVICE]
    expect: { withheld: true }
    control: &typed
      manifest:
        components:
          - tag: service
            attributes:
              { android:name: dpc.probe.ProbeService, android:foregroundServiceType: location }

  - name: a service of another type counts as the background
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    probe: LocationFromService
    app:
      state: background
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION, FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes:
              { android:name: dpc.probe.ProbeService, android:foregroundServiceType: dataSync }
    expect: { withheld: true }
    control: *typed
