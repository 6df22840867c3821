dpc: 1
title: App-ops does not vouch for an app that the caller may not see
release: 11
cases:
  - name: checking a hidden app is refused
    call: android.app.AppOpsManager#checkPackage(int,java.lang.String)
    app: { args: { uid: 0, packageName: dpc.bystander } }
    expect: { throws: SecurityException }
    control: { granted: [QUERY_ALL_PACKAGES] }
