# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Health Connect has activity intensity and medical records
release: 16
source:
  url: https://developer.android.com/about/versions/16/features
  digest: sha256:58521b809651f6ce1899b72a80333d342e08cf5c113d9b8f4668606315222734
unobservable: >-
  The section announces new kinds of record, and states no rule that a call could keep or break.
ontology:
  categories: [miscellaneous]
  entities:
    versions: []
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
    section: 181fdcaf@b42012f5
    parts: db9f1b13:f845df26 0ccaa2e8:56bce828 26ed6d9c:5d5ed06e 6fad4a83:70c3aa38 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:4f53cda1 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
