# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: External storage access scoped to app files and media
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: scoped-storage
  digest: sha256:34dbac8d8229d3b56b798cb88e209b71f537acc717c8273e5b77d8cfcf27575a
cases:
  - name: another app's picture is not listed without a storage permission
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    probe: QueryPictures
    seed: media
    expect: { withheld: true }
    control: { granted: [READ_EXTERNAL_STORAGE] }

  - name: storage is scoped by default from target 29
    call: android.os.Environment#isExternalStorageLegacy()
    needs: [shared-storage]
    app: { targetSdk: 29, granted: [READ_EXTERNAL_STORAGE] }
    expect: { returns: false }
    control: { targetSdk: 28 }

  - name: the app's own directory needs no permission
    call: android.content.Context#getExternalFilesDir(java.lang.String)
    needs: [shared-storage]
    expect: { allowed: true }
ontology:
  categories: [api]
  entities:
    versions: [">=29"]
    applications: [targetSdk>=29]
    apis:
      - android.content.Context#getExternalFilesDir(java.lang.String)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 498b2661@a6aa12ec
    parts: db9f1b13:95b9592a 0ccaa2e8:8544cfb8 26ed6d9c:f0ec61b0 7a069702:5adf72a5 6fad4a83:664bbffb 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:359d027e 22f78509:25f85bd7 7f4bd7ff:5e7a7cbc 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
