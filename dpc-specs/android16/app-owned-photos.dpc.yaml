# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The user can take back an app's own photos
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-16
  digest: sha256:b00c5856be816c3da7e83a6d83b4dd519e4a2aa1eb487b9220d41136560b5c22
unobservable: >-
  A limit of the probes: the app could see that it has lost a photo which the user unselected.
  Steps cannot run between a probe's request and its query.
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=36"]
    applications: [targetSdk>=36]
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
    section: 900f6a9f@528df011
    parts: db9f1b13:8ef3cf9f 0ccaa2e8:56bce828 26ed6d9c:7de539af 6fad4a83:9c14d0f1 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:4f4aa6b3 22f78509:98017b00 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
