# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Background location access
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/location
  digest: sha256:7da606b286420b7248af8cf70692a9d37afaa17a42ebf6cac2b9188ca88ae14c
cases:
  - name: a request for foreground and background at once is ignored from target 30
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskForBoth
    app: {targetSdk: 30, requested: [ACCESS_COARSE_LOCATION, ACCESS_BACKGROUND_LOCATION]}
    expect: {prompts: false}
    control: {targetSdk: 29}
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30", ">=30"]
    applications: [targetSdk>=30]
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [ignore request]
  relationships: []
  compiled:
    format: 1
    section: e358a7f9@9a5e1711
    parts: db9f1b13:1d782819 0ccaa2e8:56bce828 26ed6d9c:9da085d0 6fad4a83:0747a3d3 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:daf432a0 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:dc979b32
