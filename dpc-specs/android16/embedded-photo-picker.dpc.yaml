# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The photo picker can be embedded, and can search
release: 16
source:
  url: https://developer.android.com/about/versions/16/features
  digest: sha256:321854e533d8580323f3930860e395779e8ca5f8f2dc66f305c23b95a256c5b7
unobservable: >-
  The section announces new ways for the user to pick photos, and states no rule that a call could
  keep or break.
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["19", "36"]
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
    section: ac6768fe@b42012f5
    parts: db9f1b13:23994564 0ccaa2e8:56bce828 26ed6d9c:5d5ed06e 6fad4a83:588bb79b 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:78b3a2c6 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
