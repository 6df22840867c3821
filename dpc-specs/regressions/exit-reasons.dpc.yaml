dpc: 1
title: The reasons for which an app exited do not give away that it is installed
release: 11
cases:
  - name: a hidden app is answered for as an absent one is
    call: android.app.ActivityManager#getHistoricalProcessExitReasons(java.lang.String,int,int)
    app: { args: { packageName: dpc.bystander, pid: 0, maxNum: 0 } }
    expect: { sameAs: { args: { packageName: dpc.absent, pid: 0, maxNum: 0 } } }
