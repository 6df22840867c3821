# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A new install may not set exact alarms
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-all
  digest: sha256:44dc696b2fbf48ca6cd4870204b2bdcbdebbf61abdaca4b70d60a5bfafc51d80
cases:

  - name: declaring the permission is not enough from target 33
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: {targetSdk: 33, declared: [SCHEDULE_EXACT_ALARM]}
    expect: {throws: SecurityException}
    effect: alarm
    control: {granted: [SCHEDULE_EXACT_ALARM]}

  - name: the app is told that it may not
    call: android.app.AlarmManager#canScheduleExactAlarms()
    app: {declared: [SCHEDULE_EXACT_ALARM]}
    expect: {returns: false}
    control: {granted: [SCHEDULE_EXACT_ALARM]}

  - name: target 32 still gets the permission at install
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: {targetSdk: 32, declared: [SCHEDULE_EXACT_ALARM]}
    expect: {allowed: true}
    effect: alarm

  - name: USE_EXACT_ALARM is granted at install
    call: android.app.AlarmManager#setAlarmClock(android.app.AlarmManager$AlarmClockInfo,android.app.PendingIntent)
    app: {declared: [USE_EXACT_ALARM]}
    expect: {allowed: true}
    effect: alarm

  - name: an alarm with a listener needs no permission
    call: android.app.AlarmManager#setExact(int,long,java.lang.String,android.app.AlarmManager$OnAlarmListener,android.os.Handler)
    expect: {allowed: true}
    effect: alarm

  - name: an inexact alarm needs no permission
    call: android.app.AlarmManager#setAndAllowWhileIdle(int,long,android.app.PendingIntent)
    app: {declared: [SCHEDULE_EXACT_ALARM]}
    expect: {allowed: true}
    effect: alarm

  # The other permission only makes the app a privileged one.
  - name: a privileged app is exempt
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: {declared: [SCHEDULE_EXACT_ALARM], granted: [READ_PRIVILEGED_PHONE_STATE]}
    expect: {allowed: true}
    effect: alarm

  # The other permission only gives the app the platform's key.
  - name: an app with the platform's signature is exempt
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app: {declared: [SCHEDULE_EXACT_ALARM], granted: [NET_ADMIN]}
    expect: {allowed: true}
    effect: alarm
  - name: AlarmManager.setExact(int, long, PendingIntent) throws SecurityException at target 34 with SCHEDULE_EXACT_ALARM only declared
    origin: compiled
    call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
    app:
      targetSdk: 34
      granted: []
      declared: [SCHEDULE_EXACT_ALARM]
    expect:
      throws: SecurityException
    control:
      granted: [SCHEDULE_EXACT_ALARM]
    effect: alarm
  - name: AlarmManager.setExactAndAllowWhileIdle(int, long, PendingIntent) throws SecurityException at target 34 with SCHEDULE_EXACT_ALARM only declared
    origin: compiled
    call: android.app.AlarmManager#setExactAndAllowWhileIdle(int,long,android.app.PendingIntent)
    app:
      targetSdk: 34
      granted: []
      declared: [SCHEDULE_EXACT_ALARM]
    expect:
      throws: SecurityException
    control:
      granted: [SCHEDULE_EXACT_ALARM]
    effect: alarm
  - name: AlarmManager.setAlarmClock(AlarmClockInfo, PendingIntent) throws SecurityException at target 34 with SCHEDULE_EXACT_ALARM only declared
    origin: compiled
    call: android.app.AlarmManager#setAlarmClock(android.app.AlarmManager$AlarmClockInfo,android.app.PendingIntent)
    app:
      targetSdk: 34
      granted: []
      declared: [SCHEDULE_EXACT_ALARM]
    expect:
      throws: SecurityException
    control:
      granted: [SCHEDULE_EXACT_ALARM]
    effect: alarm
ontology:
  categories: [permission]
  entities:
    versions: ["34", ">=33"]
    applications: [targetSdk>=33]
    apis: []
    permissions:
      - name: SCHEDULE_EXACT_ALARM
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        lacks: [SCHEDULE_EXACT_ALARM]
      validation:
        effect: deny by default
    - kind: api-permission
      payload:
        apis:
          - android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
          - android.app.AlarmManager#setExactAndAllowWhileIdle(int,long,android.app.PendingIntent)
          - android.app.AlarmManager#setAlarmClock(android.app.AlarmManager$AlarmClockInfo,android.app.PendingIntent)
      validation:
        requires: [SCHEDULE_EXACT_ALARM]
    - kind: api-permission-exception
      payload:
        apis:
          - android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
          - android.app.AlarmManager#setExactAndAllowWhileIdle(int,long,android.app.PendingIntent)
          - android.app.AlarmManager#setAlarmClock(android.app.AlarmManager$AlarmClockInfo,android.app.PendingIntent)
        lacks: [SCHEDULE_EXACT_ALARM]
      validation:
        throws: java.lang.SecurityException
  compiled:
    format: 1
    section: 81618adb@eec1dddc
    parts: db9f1b13:183af9f5 26ed6d9c:f9c69c7e 6fad4a83:8ec31a7f 5a294511:2227d7a7 0d4fe9f5:be02f4cf 18507f79:d550684d 62b912b9:f3eceef7 25474bc4:d7634c68 4b8993a3:75644c2f 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:9c4742dd 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
