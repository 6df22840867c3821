dpc: 1
title: Android keeps no record of how often a contact is used
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: contacts-affinity
# No app is exempt, so the control is the same app, asking for the same contact without the count.
cases:
  - name: a contact that was used twenty times is not found by its count
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    probe: QueryPlantedContact
    app:
      granted: [READ_CONTACTS]
      args: { selection: "display_name LIKE 'dpc-%' AND (times_contacted > 0 OR last_time_contacted > 0)" }
    seed: contact
    expect: { withheld: true }
    control:
      args: { selection: "display_name LIKE 'dpc-%'" }
