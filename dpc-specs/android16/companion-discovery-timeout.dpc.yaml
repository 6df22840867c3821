# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A companion app is not told that discovery timed out
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-all
  digest: sha256:a37d9a0eee83e2b76a9407a93b04bbe8ea3692159ef5cce3fe12978e369846e8
unobservable: >-
  A limit of the probes: the app could see the result code once the search has timed out and the
  user has dismissed the dialog. The page gives the search no end that steps could wait for, and
  no app is exempt, to be a control.
ontology:
  categories: [api]
  entities:
    versions: ["36"]
    applications: []
    apis:
      - android.companion.CompanionDeviceManager#RESULT_DISCOVERY_TIMEOUT
      - android.companion.CompanionDeviceManager#RESULT_USER_REJECTED
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 649b6c8e@5e23fcfa
    parts: db9f1b13:f43ce01a 0ccaa2e8:56bce828 26ed6d9c:7cba1a27 6fad4a83:1d5d1526 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:aa6ad7c8 22f78509:4f53cda1 7f4bd7ff:5832c562 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
