# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Microphone and camera indicators
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  digest: sha256:b0a3f6656aeca0e20c53b4f5e8f66a31102d1db12e387e6de6d2a600fd05e7ff
unobservable: The icons are drawn in the system's status bar, have no text, and no API tells an app whether they are showing.
ontology:
  categories: [permission, gui]
  entities:
    versions: [">=31"]
    applications: []
    apis: []
    permissions:
      - name: CAMERA
        polarity: mentioned
      - name: RECORD_AUDIO
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: [mic-camera-toggles.svg, mic-camera-indicators.svg]
    effects: []
  relationships: []
  compiled:
    format: 1
    section: e5ba9ec6@ab6182fe
    parts: db9f1b13:5faaabe1 0ccaa2e8:56bce828 26ed6d9c:d77a095e 6fad4a83:903a6dc2 62b912b9:2d00e4b6 25474bc4:4f53cda1 4b8993a3:b371e8ca 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:111c7d4c 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:0ae0f470 1ed433e2:4f53cda1
