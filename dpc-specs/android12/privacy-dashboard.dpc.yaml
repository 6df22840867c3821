# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Privacy Dashboard
release: 12
source:
  url: https://developer.android.com/about/versions/12/features
  digest: sha256:3c10996afa8bfd032f0752f09db680f4d75501a9e74d343753e3e541cb5cec1c
unobservable: The timeline is a screen of Settings, and only the system can read the history of accesses behind it.
ontology:
  categories: [gui]
  entities:
    versions: [">=31"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: [privacy-dashboard.svg]
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 48df70c7@539026ec
    parts: db9f1b13:fa77bab0 0ccaa2e8:56bce828 26ed6d9c:38674165 6fad4a83:4cf9cef4 62b912b9:c8cc2ed0 25474bc4:4f53cda1 4b8993a3:b371e8ca 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:94dda69e 1ed433e2:4f53cda1
