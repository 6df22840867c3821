# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Restricted read access to APN database
release: 11
source:
  url: https://developer.android.com/about/versions/11/behavior-changes-11
  digest: sha256:fefa094911b07ae83fcbcc737a6d3143835d6fecc6d4f11cdebd01edbeb7f522
cases:
  - name: the access points are refused from target 30
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    probe: QueryAccessPoints
    needs: [android.hardware.telephony, sim]
    expect: { throws: SecurityException }
    control: { granted: [WRITE_APN_SETTINGS] }
ontology:
  categories: [permission]
  entities:
    versions: ["30"]
    applications: [targetSdk>=30]
    apis: []
    permissions:
      - name: WRITE_APN_SETTINGS
        polarity: required
    attributes: []
    exceptions: [java.lang.SecurityException]
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 30
      validation:
        requires: [WRITE_APN_SETTINGS]
  compiled:
    format: 1
    section: 2643334f@c804c841
    parts: db9f1b13:6336a150 0ccaa2e8:56bce828 26ed6d9c:0c910b4b 6fad4a83:ac55f1d2 62b912b9:f3eceef7 25474bc4:b1613706 4b8993a3:c97e340a 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:cc98daa7 2d5e2658:4f53cda1 7573748c:d119d275 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
