# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Exact alarms need one of two permissions
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: use-exact-alarm-permission
  digest: sha256:c1615ca96e00f72bcb29a8b7c85cbfbc58f51ee85322d6b66d06fe893c9e3a94
# The page names no form of refusal.
cases:
  - name: an exact alarm is not set without either permission
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: { targetSdk: 33 }
    expect: { withheld: true }
    effect: alarm
    control: { granted: [USE_EXACT_ALARM] }

  - name: an alarm clock is not set without either permission
    call: android.app.AlarmManager#setAlarmClock(android.app.AlarmManager$AlarmClockInfo,android.app.PendingIntent)
    app: { targetSdk: 33 }
    expect: { withheld: true }
    effect: alarm
    control: { granted: [USE_EXACT_ALARM] }

  - name: the user can deny SCHEDULE_EXACT_ALARM
    call: android.app.AlarmManager#setExactAndAllowWhileIdle(int,long,android.app.PendingIntent)
    app: { targetSdk: 33, requested: [SCHEDULE_EXACT_ALARM] }
    expect: { withheld: true }
    effect: alarm
    control: { granted: [SCHEDULE_EXACT_ALARM] }

  - name: USE_EXACT_ALARM needs no grant from the user
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: { targetSdk: 33, declared: [USE_EXACT_ALARM] }
    expect: { allowed: true }
    effect: alarm

  - name: USE_EXACT_ALARM does nothing for an older target
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: { targetSdk: 32, declared: [USE_EXACT_ALARM] }
    expect: { withheld: true }
    effect: alarm
    control: { targetSdk: 33 }
ontology:
  categories: [permission]
  entities:
    versions: [">=33"]
    applications: [targetSdk>=33]
    apis: []
    permissions:
      - name: USE_EXACT_ALARM
        polarity: required
      - name: SCHEDULE_EXACT_ALARM
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [show notification]
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 33
      validation:
        requires: [USE_EXACT_ALARM]
  compiled:
    format: 1
    section: 51e44221@c9402575
    parts: db9f1b13:bb5312cc 0ccaa2e8:56bce828 26ed6d9c:083069ae 6fad4a83:74f0a4bd 62b912b9:f3eceef7 25474bc4:7343bb83 4b8993a3:7fe6a9e8 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:cbc5be21 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:45e624ac
