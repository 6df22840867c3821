# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Manage device storage
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:e8cfa823bdb398fe73d56553c026afd0798a1ed0026340bf670bd6ce32b446f2
cases:
  - name: another app's cache cannot be listed
    call: java.io.File#list()
    uses: [files]
    app:
      granted: [READ_EXTERNAL_STORAGE]
      takes: { this: cache }
      before:
        - { by: owner, call: 'java.io.File#getParentFile()', probe: FillCache, uses: [files], save: cache }
    others:
      owner: {}
    expect: { anyOf: [{ returns: null }, { returns: empty }] }
    # The app's own cache, filled in the same way.
    control:
      before:
        - { call: 'java.io.File#getParentFile()', probe: FillCache, uses: [files], save: cache }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30"]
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
    section: 072c1e7a@3cca1961
    parts: db9f1b13:78cf6c4e 0ccaa2e8:56bce828 26ed6d9c:feba647f 6fad4a83:1d15aaba 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
