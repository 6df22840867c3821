dpc: 1
title: Which apps were used, and when, is kept from an app without usage access
release: 13
cases:
  - name: asking for the permission is not enough to read the events
    call: android.app.usage.UsageStatsManager#queryEvents(long,long)
    app:
      requested: [PACKAGE_USAGE_STATS]
      args: { beginTime: 0, endTime: 4102444800000 }
    expect: { withheld: true }
    control: { granted: [PACKAGE_USAGE_STATS] }
