# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A pending intent does not carry its creator's right to start activities
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-15
  digest: sha256:48a88e6983e574f640a2e45675777546ca2ef4f9e02843d5c9e4fff63ccf4125
# The location service is the sender. It lends no right of its own, so the start rests on the
# creator.
cases:
  - name: the activity does not start from target 35
    call: android.location.LocationManager#requestLocationUpdates(java.lang.String,long,float,android.app.PendingIntent)
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { withheld: true }
    effect: activity
    control: { targetSdk: 34 }
    probe: ActivityOnFix

  - name: a creator that opts in gets its activity
    call: android.location.LocationManager#requestLocationUpdates(java.lang.String,long,float,android.app.PendingIntent)
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { allowed: true }
    effect: activity
    probe: ActivityOnFixOptedIn
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["35", "29"]
    applications: [targetSdk>=35]
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: f05bff6b@7e620329
    parts: db9f1b13:21b9504b 0ccaa2e8:56bce828 26ed6d9c:2ae3a582 6fad4a83:0f07bd1b 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:7dac0f27 22f78509:e8f1de37 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
