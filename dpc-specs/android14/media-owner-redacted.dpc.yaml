# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The name of the app that saved a file may be hidden
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-all
  digest: sha256:fd6aac570f9f96a8a72d24c9f9234e20743dbfe6b6e84eb244edc0fa415ce691
cases:
  - name: the owner of a picture is redacted
    call: android.database.Cursor#getString(int)
    app: { granted: [READ_MEDIA_IMAGES] }
    expect: { withheld: true }
    control: { granted: [READ_MEDIA_IMAGES, QUERY_ALL_PACKAGES] }
    probe: PictureOwner
    needs: [shared-photo]
ontology:
  categories: [api, permission]
  entities:
    versions: ["34"]
    applications: []
    apis: [android.provider.MediaStore$MediaColumns#OWNER_PACKAGE_NAME]
    permissions:
      - name: QUERY_ALL_PACKAGES
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [redact data]
  relationships:
    - kind: application-permission
      payload:
        unread: true
      validation:
        requires: [QUERY_ALL_PACKAGES]
  compiled:
    format: 1
    section: 300bf0e0@eec1dddc
    parts: db9f1b13:d2e7649c 0ccaa2e8:56bce828 26ed6d9c:f9c69c7e 6fad4a83:c3a4d4ad 62b912b9:58c847e8 25474bc4:6b62cbcf 4b8993a3:d914fbe4 22f78509:4f53cda1 7f4bd7ff:7b4b3520 221c84e4:5ba84fa7 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:f2987e5a
