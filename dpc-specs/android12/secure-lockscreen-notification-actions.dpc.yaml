# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Secure lockscreen notification actions
release: 12
source:
  url: https://developer.android.com/about/versions/12/features
  digest: sha256:a964656c0dd8758e8fbd31447323e1b63e02bc1566e688d102a518e914db98ba
unobservable: >-
  A limit of the probes: the app could see that its action is not sent while the device is locked,
  but the driver needs a device that it can unlock without a credential.
ontology:
  categories: [api]
  entities:
    versions: ["31"]
    applications: []
    apis:
      - android.app.Notification$Action$Builder#setAuthenticationRequired(boolean)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: f8ce680c@539026ec
    parts: db9f1b13:f727adb1 0ccaa2e8:8544cfb8 26ed6d9c:38674165 6fad4a83:de967a14 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:3c4e6cc4 22f78509:4f53cda1 7f4bd7ff:420f3044 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
