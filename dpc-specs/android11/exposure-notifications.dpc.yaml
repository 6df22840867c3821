# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Exposure Notifications
release: 11
source:
  url: https://developer.android.com/about/versions/11/behavior-changes-all
  digest: sha256:213897f1c939273ca6a6f16da3dd5afe87890bc2211705ffb69a0d093146c10e
unobservable: The exemption belongs to the Exposure Notifications System alone, and no app can take its place.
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
    section: 0981f468@bc919f0b
    parts: db9f1b13:21dda105 0ccaa2e8:56bce828 26ed6d9c:d31ad0f6 6fad4a83:d3694b2f 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
