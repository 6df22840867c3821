# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Health Connect has more data types
release: 15
source:
  url: https://developer.android.com/about/versions/15/features
  digest: sha256:b335b26ef06724d249848fb5584fd156451f2b7f1797b49dd33bca29b367afee
unobservable: >-
  The section announces new kinds of record, and states no rule that a call could keep or break.
ontology:
  categories: [api]
  entities:
    versions: ["35"]
    applications: []
    apis:
      - android.health.connect.datatypes.StepsCadenceRecord#STEPS_CADENCE_RATE_AVG
      - android.health.connect.datatypes.NutritionRecord#TRANS_FAT_TOTAL
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 1a32bec6@c12cf0bf
    parts: db9f1b13:8ed4bfb7 0ccaa2e8:56bce828 26ed6d9c:b979d881 6fad4a83:6c80e281 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:bfbbe667 22f78509:4f53cda1 7f4bd7ff:067bd70a 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
