dpc: 1
title: StrictMode reports unsafe intents
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-15
cases:
  - name: sending an intent that was parsed from text is reported
    call: android.content.Context#sendBroadcast(android.content.Intent)
    expect: { allowed: true }
    probe: ParsedIntent
    uses: [own-records]
