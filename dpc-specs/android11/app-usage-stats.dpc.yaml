# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: App usage stats
release: 11
source:
  url: https://developer.android.com/about/versions/11/behavior-changes-all
  digest: sha256:ff8be22d44540438b128c70351c28d00085529dfdddb4b810866823129851836
unobservable: >-
  A limit of the probes: an app that runs before the first unlock would get empty statistics, but
  no target restarts a device and runs a probe while it is locked.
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
