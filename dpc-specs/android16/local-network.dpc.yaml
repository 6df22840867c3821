# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The local network will need a permission
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-16
  digest: sha256:3b39867a835c0f83789f476c58ad95d16a3e6142f1bf00d9286815eff50b8028
unobservable: >-
  A limit of the probes: Android 16 enforces it only for an installed app that a developer has
  opted in with adb, after a restart of the device. No target does either.
ontology:
  categories: [permission]
  entities:
    versions: []
    applications: [targetSdk>=36]
    apis: []
    permissions:
      - name: INTERNET
        polarity: required
      - name: NEARBY_WIFI_DEVICES
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 36
      validation:
        requires: [INTERNET]
      aside: true
    - kind: application-permission
      payload:
        minTargetSdk: 36
      validation:
        requires: [NEARBY_WIFI_DEVICES]
  compiled:
    format: 1
    section: b070be3f@528df011
    parts: db9f1b13:ccec1fd6 0ccaa2e8:56bce828 26ed6d9c:7de539af 6fad4a83:1ee1f1a8 62b912b9:f3eceef7 25474bc4:f2d2dcf0 4b8993a3:4f53cda1 22f78509:98017b00 7f4bd7ff:4f53cda1 221c84e4:e7fead9b 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
