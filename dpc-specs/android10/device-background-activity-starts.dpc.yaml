dpc: 1
title: An app in the background cannot start an activity
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: background-activity-starts
cases:
  - name: an app that is behind the home screen does not come to the front
    call: android.content.Context#startActivity(android.content.Intent)
    probe: StartOwnActivity
    needs: [android.software.home_screen]
    app: { state: background }
    effect: activity
    expect: { withheld: true }
    control: { state: foreground }
