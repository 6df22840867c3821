# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An app that targets less than API 23 is not installed
release: 14
until: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-all
  digest: sha256:38a0454723b6782ae021b144273033d07dc76aa2e456aaf67739cd8190c9f2d4
# Android 15 raises the limit.
cases:
  - name: an app is not installed at target 22
    origin: compiled
    call: android.content.Context#getPackageName()
    app:
      targetSdk: 22
    expect:
      installFails: true
    control:
      targetSdk: 23
ontology:
  categories: [attribute]
  entities:
    versions: ["34", "23"]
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
        maxTargetSdk: 22
      validation:
        installFails: true
  compiled:
    format: 1
    section: c0bf8b18@eec1dddc
    parts: db9f1b13:26376de8 26ed6d9c:f9c69c7e 6fad4a83:b98ccb1d 6412af93:9392ee7c 62b912b9:857f6159 25474bc4:9b72fe12 4b8993a3:6e774ed3 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:21f2b8ec 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
