# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Data access auditing
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/data-access-auditing
  digest: sha256:b0915338be48f523828bbb7d93b8b8ae7094340b4414c589a2c35bbd26e249e2
cases:
  - name: an app is told of its own read of the location
    call: java.util.List#contains(java.lang.Object)
    probe: AuditedLocation
    needs: [location-fix]
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { allowed: true }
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
    section: 2544bc7a@705026fb@top
    parts: db9f1b13:9b1a3c5a 0ccaa2e8:56bce828 26ed6d9c:dcea4e7c 6fad4a83:836b1b00 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
