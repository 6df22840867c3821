# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Approximate location
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  digest: sha256:8512d2366b4100d40853a91890b0c94e852a3d9268f99c1a77f6eb161fe4d668
cases:
  # The user has chosen the approximate location for an app that asked for both.
  - name: the last fix is not the precise one
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: &approximate
      granted: [ACCESS_COARSE_LOCATION]
      requested: [ACCESS_FINE_LOCATION]
    expect: {withheld: true}
    control: &precise {granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]}

  - name: the current fix is not the precise one
    call: android.location.LocationManager#getCurrentLocation(java.lang.String,android.os.CancellationSignal,java.util.concurrent.Executor,java.util.function.Consumer)
    app: *approximate
    expect: {withheld: true}
    control: *precise

  - name: a listener does not hear the precise fix
    call: android.location.LocationManager#requestLocationUpdates(java.lang.String,long,float,java.util.concurrent.Executor,android.location.LocationListener)
    app: *approximate
    seed: location
    expect: {withheld: true}
    control: *precise

  - name: the app still gets an approximate fix
    call: android.location.Location#getLatitude()
    probe: NetworkLatitude
    needs: [location-fix]
    app: *approximate
    expect: {allowed: true}

  - name: an update that adds the precise location is prompted for
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskForLocation
    app:
      updatedFrom: { granted: [ACCESS_COARSE_LOCATION] }
      granted: [ACCESS_COARSE_LOCATION]
      declared: [ACCESS_FINE_LOCATION]
    expect: { prompts: true }
    control: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }

  - name: a first request offers the choice of accuracy
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskForLocation
    app: { requested: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect:
      prompts: [permission_location_accuracy_radio_fine, permission_location_accuracy_radio_coarse]
ontology:
  categories: [permission, gui]
  entities:
    versions: [">=31", "31"]
    applications: [targetSdk>=31]
    apis: []
    permissions:
      - name: ACCESS_COARSE_LOCATION
        polarity: required
      - name: ACCESS_FINE_LOCATION
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: [approximate-location-full-prompt.svg]
    effects: [show dialog]
  relationships:
    - kind: application-permission
      payload:
        unread: true
        holds: [ACCESS_FINE_LOCATION]
      validation:
        requires: [ACCESS_COARSE_LOCATION]
    - kind: application-permission
      payload:
        minTargetSdk: 31
        unread: true
        holds: [ACCESS_FINE_LOCATION]
      validation:
        requires: [ACCESS_COARSE_LOCATION]
      aside: true
  compiled:
    format: 1
    section: e93b7d3a@ab6182fe
    parts: db9f1b13:4ea784a5 0ccaa2e8:56bce828 26ed6d9c:d77a095e 6fad4a83:e05c575d 62b912b9:2d00e4b6 25474bc4:acee4cab 4b8993a3:68a9cd9b 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:720f3b48 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:6812b487 1ed433e2:77e49c41
