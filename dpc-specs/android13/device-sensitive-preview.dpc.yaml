dpc: 1
title: A clip that is marked as sensitive is kept out of the preview
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-all
  anchor: copy-sensitive-content
cases:
  - name: the preview does not show a sensitive clip
    call: android.content.ClipboardManager#setPrimaryClip(android.content.ClipData)
    probe: CopyPassphrase
    app:
      manifest:
        components:
          - { tag: meta-data, attributes: { android:name: sensitive, android:value: true } }
    expect: { hides: walnut harbour }
    control: { manifest: {} }
