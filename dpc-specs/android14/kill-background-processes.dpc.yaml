dpc: 1
title: An app cannot kill another app's processes
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-all
cases:
  - name: the other app lives on
    call: android.app.ActivityManager#killBackgroundProcesses(java.lang.String)
    app:
      granted: [KILL_BACKGROUND_PROCESSES]
      args: { packageName: dpc.bystander }
      manifest:
        elements:
          - tag: queries
            children: [{ tag: package, attributes: { android:name: dpc.bystander } }]
    expect: { withheld: true }
    effect: kill
    control: { granted: [KILL_BACKGROUND_PROCESSES, KILL_ALL_BACKGROUND_PROCESSES] }
