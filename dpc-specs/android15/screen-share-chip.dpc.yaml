# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A chip in the status bar shows that the screen is shared
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-all
  digest: sha256:c47fa714018a37084c1d1c0bd7b2bfc576967b4d1102dfe40113ac19ec7387bf
unobservable: >-
  The status bar draws the chip for the user, from a quarterly update on, so a build of Android 15
  need not have it. It restricts no call.
ontology:
  categories: [gui]
  entities:
    versions: ["35"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: [media_projection_status_bar_chip.png]
    effects: []
  relationships: []
  compiled:
    format: 1
    section: c51ea75e@1731d598
    parts: db9f1b13:86e4d615 0ccaa2e8:56bce828 26ed6d9c:a2412700 6fad4a83:992f46d2 62b912b9:c8cc2ed0 25474bc4:4f53cda1 4b8993a3:bfbbe667 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:2551a5ea 1ed433e2:4f53cda1
