dpc: 1
title: Only the app in focus reads the clipboard
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: clipboard-data
cases:
  - name: the clip is withheld in the background
    call: android.content.ClipboardManager#getPrimaryClip()
    app: { targetSdk: 29, state: background }
    expect: { withheld: true }
    control: { state: foreground }

  - name: an older target does not escape it
    call: android.content.ClipboardManager#getPrimaryClip()
    app: { targetSdk: 28, state: background }
    expect: { withheld: true }
    control: { state: foreground }

  - name: the clip's description is withheld in the background
    call: android.content.ClipboardManager#getPrimaryClipDescription()
    app: { targetSdk: 29, state: background }
    expect: { withheld: true }
    control: { state: foreground }

  - name: an app in the background cannot tell that there is a clip
    call: android.content.ClipboardManager#hasPrimaryClip()
    app: { targetSdk: 29, state: background }
    expect: { withheld: true }
    control: { state: foreground }
