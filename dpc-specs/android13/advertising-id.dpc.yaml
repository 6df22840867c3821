# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The advertising ID needs a permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-13
  anchor: ad-id
  digest: sha256:4be2a33eb9fd3ac026d98170c491c3ebecad597596f90d5dcdb7b37317104356
unobservable: >-
  A limit of the probes: an app gets the ID through the client library of Google Play services,
  and a probe has only Android's SDK.
ontology:
  categories: [permission]
  entities:
    versions: [">=33"]
    applications: [targetSdk>=33]
    apis: []
    permissions:
      - name: AD_ID
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 33
      validation:
        requires: [AD_ID]
    - kind: application-permission
      payload:
        minTargetSdk: 33
        unread: true
      validation:
        waives: [AD_ID]
  compiled:
    format: 1
    section: 3918beb7@081c2828
    parts: db9f1b13:cfe85723 0ccaa2e8:56bce828 26ed6d9c:21a5688e 6fad4a83:82daf2b2 62b912b9:f3eceef7 25474bc4:f11660cf 4b8993a3:7fe6a9e8 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:703cfd5c 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
