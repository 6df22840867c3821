dpc: 1
title: An app with the approximate location has to ask for the precise one
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  anchor: approximate-location
cases:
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
