# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Permission groups removed from UI
release: 10
until: 11
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: permission-groups-removed
  digest: sha256:5178414d09d8f22f9f20eeec6332d5a42246e0867ae040678239c124f41ed800
# Android 12 adds a way to look groups up. The control asks for the group that stands for none.
cases:
  - name: a group does not list its permissions
    call: android.content.pm.PackageManager#queryPermissionsByGroup(java.lang.String,int)
    app: { args: { group: android.permission-group.LOCATION } }
    expect: { withheld: true }
    control: { args: { group: android.permission-group.UNDEFINED } }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["29"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: e7c0f16e@a6aa12ec
    parts: db9f1b13:1b05ae1e 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:23f399a2 6fad4a83:8a038166 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:096e6b61 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
