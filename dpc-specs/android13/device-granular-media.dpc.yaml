# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Each kind of media needs its own permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-13
  anchor: granular-media-permissions
  digest: sha256:d29b482c7e3d7045c126bc0067725f8f2fa38be2a34e91b610345a2a354652f3
cases:
  - name: an update that adds audio to images is prompted for
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskForAudio
    app:
      updatedFrom: { granted: [READ_MEDIA_IMAGES] }
      granted: [READ_MEDIA_IMAGES]
      declared: [READ_MEDIA_AUDIO]
    expect: { prompts: true }
    control: { granted: [READ_MEDIA_IMAGES, READ_MEDIA_AUDIO] }

  - name: the audio permission does not open another app's picture
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    probe: QueryPlantedPicture
    app: { granted: [READ_MEDIA_AUDIO] }
    seed: media
    expect: { withheld: true }
    control: { granted: [READ_MEDIA_IMAGES] }

  - name: the storage permission gives no pictures from target 33
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    app:
      granted: [READ_EXTERNAL_STORAGE]
      args: { uri: "content://media/external/images/media" }
    expect: { withheld: true }
    seed: media
    control: { granted: [READ_MEDIA_IMAGES] }
    probe: QueryMedia

  - name: the storage permission gives no videos
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    app:
      granted: [READ_EXTERNAL_STORAGE]
      args: { uri: "content://media/external/video/media" }
    expect: { withheld: true }
    control: { granted: [READ_MEDIA_VIDEO] }
    probe: QueryMedia
    needs: [shared-video]

  - name: the storage permission gives no audio
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    app:
      granted: [READ_EXTERNAL_STORAGE]
      args: { uri: "content://media/external/audio/media" }
    expect: { withheld: true }
    control: { granted: [READ_MEDIA_AUDIO] }
    probe: QueryMedia
    needs: [shared-audio]

  - name: an update keeps the access that the storage permission gave
    call: android.content.ContentResolver#query(android.net.Uri,java.lang.String[],java.lang.String,java.lang.String[],java.lang.String)
    app:
      declared: [READ_MEDIA_IMAGES]
      updatedFrom: { targetSdk: 32, granted: [READ_EXTERNAL_STORAGE] }
      args: { uri: "content://media/external/images/media" }
    expect: { allowed: true }
    seed: media
    probe: QueryMedia
ontology:
  categories: [permission, gui]
  entities:
    versions: [">=33"]
    applications: [targetSdk>=33]
    apis: []
    permissions:
      - name: READ_EXTERNAL_STORAGE
        polarity: removed
      - name: READ_MEDIA_IMAGES
        polarity: required
      - name: READ_MEDIA_VIDEO
        polarity: required
      - name: READ_MEDIA_AUDIO
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: [storage-permission-split.svg]
    effects: [show dialog]
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 33
        unread: true
      validation:
        requires: [READ_MEDIA_IMAGES, READ_MEDIA_VIDEO, READ_MEDIA_AUDIO]
        replaces: [READ_EXTERNAL_STORAGE]
  compiled:
    format: 1
    section: 37bca1be@081c2828
    parts: db9f1b13:bebf553f 0ccaa2e8:56bce828 26ed6d9c:21a5688e 6fad4a83:060d9603 62b912b9:2d00e4b6 25474bc4:5e172e91 4b8993a3:7fe6a9e8 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:113d36a5 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:64975cee 1ed433e2:77e49c41
