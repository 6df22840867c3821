# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An app can check another's full access to a content URI
release: 15
source:
  url: https://developer.android.com/about/versions/15/features
  digest: sha256:40a4bc4cf131de2ee60755440c9a61052a19fd59887f5d706d650e7b7fb89c87
cases:
  - name: the check takes the provider's permission into account
    call: android.content.Context#checkContentUriPermissionFull(android.net.Uri,int,int,int)
    app: { requested: [READ_CONTACTS] }
    expect: { returns: -1 }
    control: { granted: [READ_CONTACTS] }
    probe: ContactsAccess
    needs: [contacts-provider]

  - name: an activity that asks for it is not started with a URI that the caller cannot read
    call: android.content.Context#startActivity(android.content.Intent)
    app:
      requested: [READ_CONTACTS]
      manifest:
        components:
          - tag: activity
            attributes: { android:name: dpc.probe.ProbeActivity, android:requireContentUriPermissionFromCaller: read }
    expect: { withheld: true }
    control: { granted: [READ_CONTACTS] }
    effect: activity
    probe: OpenContacts
    needs: [contacts-provider]

  - name: the right to read a URI is not enough for an activity that asks for both
    call: android.content.Context#startActivity(android.content.Intent)
    app:
      granted: [READ_CONTACTS]
      manifest:
        components:
          - tag: activity
            attributes: { android:name: dpc.probe.ProbeActivity, android:requireContentUriPermissionFromCaller: readAndWrite }
    expect: { withheld: true }
    control: { granted: [READ_CONTACTS, WRITE_CONTACTS] }
    effect: activity
    probe: OpenContacts
    needs: [contacts-provider]
ontology:
  categories: [api, attribute]
  entities:
    versions: ["35"]
    applications: []
    apis:
      - android.content.Context#checkContentUriPermissionFull(android.net.Uri,int,int,int)
    permissions: []
    attributes: [requireContentUriPermissionFromCaller]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 43b578a1@c12cf0bf
    parts: db9f1b13:bbd30f8f 0ccaa2e8:8544cfb8 26ed6d9c:b979d881 6fad4a83:e5dc7614 62b912b9:3d65066f 25474bc4:4f53cda1 4b8993a3:bfbbe667 22f78509:4f53cda1 7f4bd7ff:0bdaabc3 221c84e4:4f53cda1 2d5e2658:e61ff695 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
