# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Restrictions on starting activities from the background
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: background-activity-starts
  digest: sha256:5baa4e03c4b8445a83e43eff83c75814d96ed995cc09ef54b7c39580425aa348
cases:
  - name: an activity is not started from the background
    call: android.content.Context#startActivity(android.content.Intent,android.os.Bundle)
    app: { state: background }
    effect: activity
    expect: { withheld: true }
    control: { state: foreground }

  - name: an older target does not escape it
    call: android.content.Context#startActivity(android.content.Intent)
    app: { targetSdk: 28, state: background }
    effect: activity
    expect: { withheld: true }
    control: { state: foreground }

  - name: a stack of activities is not started either
    call: android.content.Context#startActivities(android.content.Intent[])
    app: { state: background }
    effect: activity
    expect: { withheld: true }
    control: { state: foreground }

  - name: the app's own pending intent is no way round
    call: android.app.PendingIntent#send()
    probe: SendActivityIntent
    app: { state: background }
    effect: activity
    expect: { withheld: true }
    control: { state: foreground }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["29"]
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 66a54b6f@a6aa12ec
    parts: db9f1b13:a0fba835 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:22ce8a54 6fad4a83:874ba16b 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:096e6b61 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
