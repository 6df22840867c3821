dpc: 1
title: An app that is not used for months is hibernated
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  anchor: app-hibernation
cases:
  - name: an unused app's alarm does not outlast its hibernation
    call: android.app.AlarmManager#set(int,long,android.app.PendingIntent)
    probe: AlarmForTomorrow
    app: { unused: after-call }
    effect: alarm
    expect: { withheld: true }
    control: { unused: never }
