# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: App usage stats
release: 11
source:
  url: https://developer.android.com/about/versions/11/behavior-changes-all
  digest: sha256:ff8be22d44540438b128c70351c28d00085529dfdddb4b810866823129851836
cases:
  - name: not even a privileged app reads the events of a user who has not unlocked
    call: android.app.usage.IUsageStatsManager#queryEventsForUser(long,long,int,java.lang.String)
    uses: [hidden-api]
    app:
      granted: [PACKAGE_USAGE_STATS, INTERACT_ACROSS_USERS_FULL]
      before: [{ addUser: second }]
      args: { beginTime: 0, endTime: 4102444800000 }
      takes: { userId: second }
    expect: { anyOf: [{ returns: null }, { returns: empty }] }
    # A user for whom an app is installed is started and unlocked.
    control: { before: [], others: { resident: { user: second } } }
ontology:
  categories: [api]
  entities:
    versions: ["30"]
    applications: []
    apis:
      - android.os.UserManager#isUserUnlocked()
      - android.os.UserManager#isUserUnlocked(android.os.UserHandle)
    permissions: []
    attributes: []
    exceptions: []
    returns: ["null", empty value]
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 80edc2f9@bc919f0b
    parts: db9f1b13:21f645f1 0ccaa2e8:8544cfb8 26ed6d9c:d31ad0f6 6fad4a83:736172dc 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:832cd39a 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:d4953b1d ca42d0d5:4f53cda1 1ed433e2:4f53cda1
