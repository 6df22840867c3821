# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Attribution declaration in data access auditing
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:16273ab67dcdd54f8927df7980d3c72380703504ffba74e64df29d114a2a10cc
cases:
  - name: an access does not carry a tag that the manifest lacks
    call: android.app.SyncNotedAppOp#getAttributionTag()
    probe: TaggedLocation
    needs: [location-fix]
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { withheld: true }
    control:
      manifest:
        elements:
          - tag: attribution
            attributes: { android:tag: sharing, android:label: '@android:string/ok' }

  - name: an older target need not declare it
    call: android.app.SyncNotedAppOp#getAttributionTag()
    probe: TaggedLocation
    needs: [location-fix]
    app: { targetSdk: 30, granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { allowed: true }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30", ">=31"]
    applications: [targetSdk>=31]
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
    section: 1b532e56@c5b76cbf
    parts: db9f1b13:376ad607 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:02f11262 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:38cd99db 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
