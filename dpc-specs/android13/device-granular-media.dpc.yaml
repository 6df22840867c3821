dpc: 1
title: Each kind of media needs its own permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-13
  anchor: granular-media-permissions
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
