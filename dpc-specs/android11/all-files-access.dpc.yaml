# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: All files access
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:b455252dcbc48801f0fd453c3a21615e6c17cfad183fa3579e874655f9d66d99
cases:
  - name: declaring the permission does not give the access
    call: android.os.Environment#isExternalStorageManager()
    needs: [shared-storage]
    app: { declared: [MANAGE_EXTERNAL_STORAGE] }
    expect: { returns: false }
    control: { granted: [MANAGE_EXTERNAL_STORAGE] }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30"]
    applications: [targetSdk>=30]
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
    section: 784dae2b@3cca1961
    parts: db9f1b13:4e68c28b 0ccaa2e8:56bce828 26ed6d9c:feba647f 6fad4a83:6e174ac7 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
