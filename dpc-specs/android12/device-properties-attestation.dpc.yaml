# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Device properties attestation
release: 12
source:
  url: https://developer.android.com/about/versions/12/features
  digest: sha256:23262bba183891dc6c76e448dfdf7461bab8be43596001a8abd6741040acb8f4
cases:
  - name: an ordinary app can have the device's properties attested
    call: java.security.KeyPairGenerator#generateKeyPair()
    probe: AttestedKey
    needs: [android.software.device_id_attestation]
    expect: { allowed: true }
ontology:
  categories: [api]
  entities:
    versions: ["31", "28", ">=31"]
    applications: [targetSdk>=31]
    apis:
      - android.security.keystore.KeyGenParameterSpec$Builder#setDevicePropertiesAttestationIncluded(boolean)
      - android.os.Build#BRAND
      - android.os.Build#DEVICE
      - android.os.Build#MANUFACTURER
      - android.os.Build#MODEL
      - android.os.Build#PRODUCT
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 71d6a038@539026ec
    parts: db9f1b13:3d8be6e3 0ccaa2e8:8544cfb8 26ed6d9c:38674165 6fad4a83:a8b0fe61 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:533f8d58 22f78509:74224d33 7f4bd7ff:cbdde071 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
