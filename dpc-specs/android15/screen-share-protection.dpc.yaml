# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Sensitive content is hidden from a shared screen
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-all
  digest: sha256:b372009573ec74273e15e6424c6c4362f9b284263e759895522c69f1788ac599
unobservable: >-
  The content is hidden only in the picture that a remote viewer gets. The app's calls, and the
  device's own screen, stay as they are.
ontology:
  categories: [api]
  entities:
    versions: []
    applications: []
    apis:
      - android.app.Notification$Builder#setPublicVersion(android.app.Notification)
      - android.view.View#setContentSensitivity(int)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [redact data]
  relationships:
    - kind: api-effect
      payload:
        apis:
          - android.app.Notification$Builder#setPublicVersion(android.app.Notification)
        unread: true
      validation:
        effect: redact data
  compiled:
    format: 1
    section: dead095f@1731d598
    parts: db9f1b13:a592cde8 0ccaa2e8:2eaaaa47 26ed6d9c:a2412700 6fad4a83:cc4c8ee9 62b912b9:69a641e9 25474bc4:791b405a 4b8993a3:4f53cda1 22f78509:4f53cda1 7f4bd7ff:606eba5a 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:f2987e5a
