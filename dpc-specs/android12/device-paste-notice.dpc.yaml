dpc: 1
title: The user is told when an app reads what another app copied
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  anchor: clipboard-access-notifications
# english: the device's language is English.
cases:
  - name: a notice names the paste
    call: android.content.ClipboardManager#getPrimaryClip()
    needs: [english]
    steps:
      class: CopyInAnotherApp
      before: type a few words into the field, and press the copy button
    expect: { shows: pasted from }
    control: { state: background }
