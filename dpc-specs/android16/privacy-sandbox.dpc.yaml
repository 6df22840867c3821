# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The Privacy Sandbox is updated
release: 16
source:
  url: https://developer.android.com/about/versions/16/features
  digest: sha256:843f2be6e7e4def8acf8d8533d2f5ae0788ecdcb6c607bfc807c79d5a6c3a3a4
unobservable: >-
  The section announces a newer version of the advertising services, and states no rule that a
  call could keep or break.
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["36"]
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
    section: ebb17859@b42012f5
    parts: db9f1b13:8f9fa01c 0ccaa2e8:56bce828 26ed6d9c:5d5ed06e 6fad4a83:5dd75f3e 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:aa6ad7c8 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
