# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Data safety declarations are shown in more places
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-all
  digest: sha256:dae95f401610010d7b1c2262910b0bdff93b7fb2f27b7cfc01d9a4de066d61fb
unobservable: >-
  The system shows the user what a developer declared to Google Play. Nothing changes for the
  app's own calls.
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["34"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 8c24f32e@eec1dddc
    parts: db9f1b13:63200d65 0ccaa2e8:56bce828 26ed6d9c:f9c69c7e 6fad4a83:a54e848d 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:d914fbe4 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
