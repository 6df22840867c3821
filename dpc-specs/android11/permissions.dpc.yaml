# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Permissions
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:0039cc95a8b15242e217be429fb8c55c0ce344d3769dea377cec810022d52260
cases:
  - name: WRITE_EXTERNAL_STORAGE lets no file be written from target 30
    call: java.io.File#createNewFile()
    probe: CreateSharedFile
    needs: [shared-storage]
    app: { targetSdk: 30, granted: [READ_EXTERNAL_STORAGE, WRITE_EXTERNAL_STORAGE] }
    expect: { withheld: true }
    control: { targetSdk: 28 }
ontology:
  categories: [permission, gui]
  entities:
    versions: ["30", "29", ">=29"]
    applications: [targetSdk>=30]
    apis: []
    permissions:
      - name: READ_EXTERNAL_STORAGE
        polarity: mentioned
      - name: WRITE_EXTERNAL_STORAGE
        polarity: mentioned
      - name: WRITE_MEDIA_STORAGE
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: [request-external-storage.svg]
    effects: [show no dialog]
  relationships: []
  compiled:
    format: 1
    section: c5d8cd52@3cca1961
    parts: db9f1b13:7eccb908 0ccaa2e8:56bce828 26ed6d9c:feba647f 6fad4a83:6a4c6d30 62b912b9:2d00e4b6 25474bc4:4f53cda1 4b8993a3:1f9ac3fa 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:9c118d0d 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:a59db0f6 1ed433e2:3138b993
