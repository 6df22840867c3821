# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Clipboard access notifications
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  digest: sha256:eede3bb01c36e71e2c2d100accdc884d9f7ee40e147cddff2d492875a044242e
cases:
  - name: an older target does not read it unnoticed
    call: android.content.ClipboardManager#getText()
    app: {targetSdk: 30}
    effect: toast
    expect: {allowed: true}
  - name: ClipboardManager.getPrimaryClip() shows a toast at target 31 with no permission
    origin: compiled
    call: android.content.ClipboardManager#getPrimaryClip()
    app:
      targetSdk: 31
      granted: []
    expect:
      allowed: true
    effect: toast

  - name: a notice names the paste
    call: android.content.ClipboardManager#getPrimaryClip()
    needs: [english]
    steps:
      class: CopyInAnotherApp
      before: type a few words into the field, and press the copy button
    expect: { shows: pasted from }
    control: { state: background }
ontology:
  categories: [api]
  entities:
    versions: [">=31"]
    applications: []
    apis:
      - android.content.ClipboardManager#getPrimaryClip()
      - android.content.ClipboardManager#getPrimaryClipDescription()
      - android.content.ClipDescription#isStyledText()
      - android.content.ClipDescription#getConfidenceScore(java.lang.String)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [show toast, show no toast]
  relationships:
    - kind: api-effect
      payload:
        apis: [android.content.ClipboardManager#getPrimaryClip()]
        otherApp: true
      validation:
        effect: show toast
    - kind: api-effect
      payload:
        apis: [android.content.ClipboardManager#getPrimaryClipDescription()]
      validation:
        effect: show no toast
      aside: true
  compiled:
    format: 1
    section: 54324451@ab6182fe
    parts: db9f1b13:6e295f2e 26ed6d9c:d77a095e 6fad4a83:3f4a1725 23f15c01:1f1c9249 62b912b9:69a641e9 25474bc4:d97215ab 4b8993a3:b371e8ca 22f78509:4f53cda1 7f4bd7ff:0611483d 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:cb666e1c
