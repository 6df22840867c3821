# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Exact alarm permission
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:b49fc50e52144873004a019c17fe14e78d3b7613dd2935219834391c188a709e
cases:
  - name: an exact alarm is not set without the permission
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    effect: alarm
    expect: { withheld: true }
    control: &granted { granted: [SCHEDULE_EXACT_ALARM] }

  - name: one that may end a doze is not set once the user has taken the access away
    call: android.app.AlarmManager#setExactAndAllowWhileIdle(int,long,android.app.PendingIntent)
    app: { requested: [SCHEDULE_EXACT_ALARM] }
    effect: alarm
    expect: { withheld: true }
    control: *granted

  - name: an alarm clock is not set without the permission
    call: android.app.AlarmManager#setAlarmClock(android.app.AlarmManager$AlarmClockInfo,android.app.PendingIntent)
    effect: alarm
    expect: { withheld: true }
    control: *granted

  - name: asking in the manifest is enough
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: { declared: [SCHEDULE_EXACT_ALARM] }
    effect: alarm
    expect: { allowed: true }

  - name: an older target needs no permission
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: { targetSdk: 30 }
    effect: alarm
    expect: { allowed: true }
ontology:
  categories: [permission]
  entities:
    versions: [">=31", "31"]
    applications: [targetSdk>=31]
    apis: []
    permissions:
      - name: SCHEDULE_EXACT_ALARM
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 31
      validation:
        requires: [SCHEDULE_EXACT_ALARM]
  compiled:
    format: 1
    section: f204b216@c5b76cbf
    parts: db9f1b13:784b26fa 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:607436e2 62b912b9:f3eceef7 25474bc4:0a397a89 4b8993a3:68a9cd9b 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:d1fb329d 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
