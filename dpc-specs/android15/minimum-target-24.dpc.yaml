# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An app that targets less than API 24 is not installed
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-all
  digest: sha256:5cfa2fb34a9080914d7682d4c30d49e6e916db9850c7dcbc832d07312376ac1b
cases:
  - name: an app is not installed at target 23
    origin: compiled
    call: android.content.Context#getPackageName()
    app:
      targetSdk: 23
    expect:
      installFails: true
    control:
      targetSdk: 24
ontology:
  categories: [attribute]
  entities:
    versions: ["35", "34", "23"]
    applications: []
    apis: []
    permissions: []
    attributes: [targetSdkVersion]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-install
      payload:
        maxTargetSdk: 23
      validation:
        installFails: true
  compiled:
    format: 1
    section: cf7c987c@1731d598
    parts: db9f1b13:d4d1dab2 26ed6d9c:a2412700 6fad4a83:6e45afac c4a42994:1ba8e5ea 62b912b9:857f6159 25474bc4:b8d707c5 4b8993a3:e44909c1 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:21f2b8ec 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
