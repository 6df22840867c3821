# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Scoped storage enforcement
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:0beff314146ce5fb8387d4e46d30cec85e835bf13374719b3e7df55405c3d9a0
cases:
  - name: the request for legacy storage is ignored from target 30
    call: android.os.Environment#isExternalStorageLegacy()
    needs: [shared-storage]
    app:
      targetSdk: 30
      granted: [READ_EXTERNAL_STORAGE]
      manifest: {application: {android:requestLegacyExternalStorage: true}}
    expect: {returns: false}
    control: {targetSdk: 29}
ontology:
  categories: [attribute]
  entities:
    versions: ["30", "29", <=29]
    applications: [targetSdk>=29, targetSdk>=30, targetSdk<=29]
    apis: []
    permissions: []
    attributes: [requestLegacyExternalStorage]
    exceptions: []
    returns: []
    figures: []
    effects: [ignore request]
  relationships: []
  compiled:
    format: 1
    section: 1bb289a7@3cca1961
    parts: db9f1b13:585a63a6 0ccaa2e8:56bce828 26ed6d9c:feba647f 6fad4a83:88de4ad8 62b912b9:857f6159 25474bc4:4f53cda1 4b8993a3:8579f322 22f78509:aac120bd 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:10a2490a 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:dc979b32
