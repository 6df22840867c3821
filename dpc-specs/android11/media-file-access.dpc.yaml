# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Media file access
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:4f3c67604b8a0193f94342b9717b5c52b6ceb92a5e6db0f687b6a5166c289cda
cases:
  - name: a path shows another app's picture only with the storage permission
    call: java.io.File#list()
    probe: ListPictures
    seed: media
    expect: { withheld: true }
    control: { granted: [READ_EXTERNAL_STORAGE] }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30"]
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
    section: b3b06aa8@3cca1961
    parts: db9f1b13:e68d8da5 0ccaa2e8:56bce828 26ed6d9c:feba647f 6fad4a83:c74ef8f8 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
