# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An app can ask for the photos that were selected last
release: 15
source:
  url: https://developer.android.com/about/versions/15/features
  digest: sha256:62b015daf8dae8d135d0639c35b9f8750b2497d7ecb4e34d3c9bc3853be2153e
unobservable: >-
  A limit of the probes: the app could see it after the user has made two selections in the
  picker. Steps cannot run between a probe's requests and its query.
ontology:
  categories: [api]
  entities:
    versions: []
    applications: []
    apis: [android.provider.MediaStore#QUERY_ARG_LATEST_SELECTION_ONLY]
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 9a6574e4@c12cf0bf
    parts: db9f1b13:a0b3b322 0ccaa2e8:56bce828 26ed6d9c:b979d881 6fad4a83:236d6129 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:4f53cda1 22f78509:4f53cda1 7f4bd7ff:6e109d11 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
