# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The media store's version differs for each app
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-16
  digest: sha256:c659c2794ee80032b15096a4cce079adafadf2054ac4294ff9335242db51f1d6
cases:
  - name: two apps get different versions
    call: android.provider.MediaStore#getVersion(android.content.Context)
    app: { package: dpc.first }
    expect: { differsFrom: { package: dpc.second } }
ontology:
  categories: [api]
  entities:
    versions: [">=36"]
    applications: [targetSdk>=36]
    apis:
      - android.provider.MediaStore#getVersion(android.content.Context)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 357e6d50@528df011
    parts: db9f1b13:be23bdc5 0ccaa2e8:8544cfb8 26ed6d9c:7de539af 6fad4a83:5d033ce0 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:4f4aa6b3 22f78509:98017b00 7f4bd7ff:6035cb44 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
