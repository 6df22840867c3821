# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An activity can learn of screenshots, with a permission
release: 14
source:
  url: https://developer.android.com/about/versions/14/features
  digest: sha256:070f0938df4c4bc388e089e5b41fe8896acdcd69e9350ca3e3856d579c268067
cases:
  - name: nothing is reported without DETECT_SCREEN_CAPTURE
    call: android.app.Activity#registerScreenCaptureCallback(java.util.concurrent.Executor,android.app.Activity$ScreenCaptureCallback)
    expect: { withheld: true }
    control: { granted: [DETECT_SCREEN_CAPTURE] }
    needs: [screenshot-buttons]
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["34"]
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
    section: eb4216e8@14cdbd20
    parts: db9f1b13:92c36f83 0ccaa2e8:56bce828 26ed6d9c:c62e9259 6fad4a83:75b402ea 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:d914fbe4 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
