dpc: 1
title: Exact alarms need one of two permissions
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: use-exact-alarm-permission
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
