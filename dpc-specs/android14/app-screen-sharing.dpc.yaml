# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The user can share one app in place of the screen
release: 14
source:
  url: https://developer.android.com/about/versions/14/features
  digest: sha256:6d11dfc1f54050bbab03a9c00756d38e5b403fa3c7b187172c5c457de8c13269
unobservable: >-
  It is a choice that the consent dialog offers the user, from a quarterly update on. The app
  makes the same calls either way.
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
    section: a6dd319a@14cdbd20
    parts: db9f1b13:5584ee77 0ccaa2e8:56bce828 26ed6d9c:c62e9259 6fad4a83:dec2b7ac 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:d914fbe4 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
