# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The photo picker needs no permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  digest: sha256:7cf6a600ac5a426c626da0d97f8ca7b8b13b5d3d4a4399de47a3685bb564fbae
cases:
  - name: an app without permissions opens the picker
    call: android.app.Activity#startActivityForResult(android.content.Intent,int)
    expect: { allowed: true }
    effect: activity
    probe: PickImages
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=33"]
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
    section: 940179e9@c9402575
    parts: db9f1b13:9255f797 0ccaa2e8:56bce828 26ed6d9c:083069ae 6fad4a83:bc05b300 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:7fe6a9e8 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
