dpc: 1
title: An app that is not used for months loses its runtime permissions
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/permissions
  anchor: auto-reset
cases:
  - name: an unused app no longer holds the calendar permission
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      granted: [READ_CALENDAR]
      args: { permission: android.permission.READ_CALENDAR }
      unused: before-call
    expect: { returns: -1 }
    control: { unused: never }
