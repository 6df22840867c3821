# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The Privacy Sandbox is updated
release: 15
source:
  url: https://developer.android.com/about/versions/15/features
  digest: sha256:6c092df1e28e8d9701f37a555cb675ec09b8f09361053cfc5f4ff35426384962
unobservable: >-
  The section announces a newer version of the advertising services, and states no rule that a
  call could keep or break.
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["35"]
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
    section: ebb17859@c12cf0bf
    parts: db9f1b13:8f9fa01c 0ccaa2e8:56bce828 26ed6d9c:b979d881 6fad4a83:d42fff62 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:bfbbe667 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
