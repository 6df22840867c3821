# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: ADB backup restriction
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:b5e709a86436d914a1095e04a7998c849826eb1bc537fbe60ac60f8ec5a3734c
unobservable: The backup is made by a computer over adb. An app cannot start one or see what it holds.
ontology:
  categories: [attribute]
  entities:
    versions: ["31", ">=31"]
    applications: [targetSdk>=31]
    apis: []
    permissions: []
    attributes: [android:debuggable]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: ac48618b@c5b76cbf
    parts: db9f1b13:81332cc3 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:4b07f197 62b912b9:857f6159 25474bc4:4f53cda1 4b8993a3:ca730500 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:1ca5be17 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
