# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Health Connect is part of the platform
release: 14
source:
  url: https://developer.android.com/about/versions/14/features
  digest: sha256:d7c54562b8b0ec838a8b273b109bc9bf3e63772e83ff30358dceb2f6bff60f3a
unobservable: >-
  The section announces that a separate app has become part of Android, and states no rule that a
  call could keep or break.
ontology:
  categories: [gui]
  entities:
    versions: ["34", ">=34"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: [health-connect-screen.png, health-connect-permissions.png]
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 1a32bec6@14cdbd20
    parts: db9f1b13:8ed4bfb7 0ccaa2e8:56bce828 26ed6d9c:c62e9259 6fad4a83:3f1bf4c8 62b912b9:c8cc2ed0 25474bc4:4f53cda1 4b8993a3:71038b5b 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:db59fafe 1ed433e2:4f53cda1
