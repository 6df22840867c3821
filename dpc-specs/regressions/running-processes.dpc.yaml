dpc: 1
title: The list of running processes names no other app
release: 13
cases:
  - name: an app that may see every package still sees only its own process
    call: android.app.ActivityManager#getRunningAppProcesses()
    app: { granted: [QUERY_ALL_PACKAGES] }
    seed: package
    expect: { withheld: true }
    control: { granted: [QUERY_ALL_PACKAGES, REAL_GET_TASKS] }
