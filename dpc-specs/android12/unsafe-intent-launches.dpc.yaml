# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Unsafe intent launches
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:b1bea504699e97b2c4c6aa5d9bd303b4ac7536652dd68b4fbe42662478152f0c
cases:
  - name: strict mode reports the launch of an intent that came out of a parcel
    call: android.content.Context#startService(android.content.Intent)
    probe: LaunchParcelledIntent
    uses: [own-records]
    expect: { allowed: true }
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=31"]
    applications: [targetSdk>=31]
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
    section: 3f3d4cba@c5b76cbf
    parts: db9f1b13:677b3cb1 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:3f4a9deb 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:b371e8ca 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
