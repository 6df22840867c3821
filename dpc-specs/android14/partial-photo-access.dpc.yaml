# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The user can share only some photos and videos
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:da6f2f0d501d8cfe7121420f40278ab9c84e19674d541c0cfe0f8ca13f807905
cases:
  - name: a picture that was not selected stays hidden
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    app:
      granted: [READ_MEDIA_VISUAL_USER_SELECTED]
      requested: [READ_MEDIA_IMAGES]
      args: { uri: "content://media/external/images/media" }
    expect: { withheld: true }
    seed: media
    control: { granted: [READ_MEDIA_VISUAL_USER_SELECTED, READ_MEDIA_IMAGES] }
    probe: QueryMedia

  - name: a video that was not selected stays hidden
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    app:
      granted: [READ_MEDIA_VISUAL_USER_SELECTED]
      requested: [READ_MEDIA_VIDEO]
      args: { uri: "content://media/external/video/media" }
    expect: { withheld: true }
    control: { granted: [READ_MEDIA_VISUAL_USER_SELECTED, READ_MEDIA_VIDEO] }
    probe: QueryMedia
    needs: [shared-video]
ontology:
  categories: [permission]
  entities:
    versions: ["34", ">=34"]
    applications: [targetSdk>=34]
    apis: []
    permissions:
      - name: READ_MEDIA_VISUAL_USER_SELECTED
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 34
        unread: true
      validation:
        requires: [READ_MEDIA_VISUAL_USER_SELECTED]
  compiled:
    format: 1
    section: fe194692@ba59ca8a
    parts: db9f1b13:a8bc0ec6 0ccaa2e8:56bce828 26ed6d9c:5f4e3984 6fad4a83:0060205a 62b912b9:f3eceef7 25474bc4:2b709a03 4b8993a3:71038b5b 22f78509:1ad1df04 7f4bd7ff:4f53cda1 221c84e4:a719e0d3 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
