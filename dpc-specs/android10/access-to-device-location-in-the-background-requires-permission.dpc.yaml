# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Access to device location in the background requires permission
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: app-access-device-location
  digest: sha256:fbf5920b4c88048b9b1be663a9b513ec9e53b1cea22059e85fbeb87cc63520ea
cases:
  - name: the last fix is withheld in the background
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: &behind { state: background, granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { withheld: true }
    control: &always
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION, ACCESS_BACKGROUND_LOCATION]

  - name: a listener hears no fix in the background
    call: android.location.LocationManager#requestLocationUpdates(java.lang.String,long,float,android.location.LocationListener,android.os.Looper)
    app: *behind
    seed: location
    expect: { withheld: true }
    control: *always

  - name: a single update is withheld in the background
    call: android.location.LocationManager#requestSingleUpdate(java.lang.String,android.location.LocationListener,android.os.Looper)
    app: *behind
    seed: location
    expect: { withheld: true }
    control: *always

  - name: an app with a visible activity needs no background permission
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { allowed: true }

  - name: an update to target 29 takes the background permission away
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      updatedFrom: { targetSdk: 28, granted: [ACCESS_FINE_LOCATION, ACCESS_BACKGROUND_LOCATION] }
      granted: [ACCESS_FINE_LOCATION]
      args: { permission: android.permission.ACCESS_BACKGROUND_LOCATION }
    expect: { returns: -1 }
    control: { targetSdk: 28 }

  - name: a geofence does not fire in the background
    call: android.location.LocationManager#addProximityAlert(double,double,float,long,android.app.PendingIntent)
    probe: FenceAroundTheWorld
    needs: [location-fix]
    app: *behind
    effect: broadcast
    expect: {withheld: true}
    control: *always
ontology:
  categories: [permission, attribute]
  entities:
    versions: ["29", ">=29", <=28, "28"]
    applications: [targetSdk>=29, targetSdk<=28]
    apis: []
    permissions:
      - name: ACCESS_BACKGROUND_LOCATION
        polarity: required
      - name: ACCESS_FINE_LOCATION
        polarity: mentioned
      - name: ACCESS_COARSE_LOCATION
        polarity: mentioned
    attributes: [targetSdkVersion, compileSdkVersion, <uses-permission>]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload: {}
      validation:
        requires: [ACCESS_BACKGROUND_LOCATION]
    - kind: application-permission
      payload:
        unread: true
        minTargetSdk: 29
      validation:
        requires: [ACCESS_BACKGROUND_LOCATION]
  compiled:
    format: 1
    section: 42db5a16@a6aa12ec
    parts: db9f1b13:02e42ebb 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:ff72e55d 6fad4a83:aa021f2d 62b912b9:a3858beb 25474bc4:ce9e41c9 4b8993a3:55b5c3e8 22f78509:5cfaae60 7f4bd7ff:4f53cda1 221c84e4:2f2047b7 2d5e2658:d032bb6c 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
