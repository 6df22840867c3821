# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The private space's apps are hidden from other apps
release: 15
source:
  url: https://developer.android.com/about/versions/15/features
  digest: sha256:50a60a8b857b3e56d7efa420306f245951f6fd78652911bd212bc529977ee509
cases:
  - name: the permission shows nothing to an app that is not the launcher
    call: android.content.pm.LauncherApps#getActivityList(java.lang.String,android.os.UserHandle)
    app: { granted: [ACCESS_HIDDEN_PROFILES, QUERY_ALL_PACKAGES] }
    expect: { withheld: true }
    control: { granted: [ACCESS_HIDDEN_PROFILES_FULL, QUERY_ALL_PACKAGES] }
    probe: PrivateActivities
    needs: [private-space]
ontology:
  categories: [gui]
  entities:
    versions: []
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: [private-space.png]
    effects: [show no notification]
  relationships: []
  compiled:
    format: 1
    section: a815f3ff@c12cf0bf
    parts: db9f1b13:344a27e0 0ccaa2e8:56bce828 26ed6d9c:b979d881 6fad4a83:b90b2831 62b912b9:c8cc2ed0 25474bc4:4f53cda1 4b8993a3:4f53cda1 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:62385ff4 1ed433e2:c4f69309
