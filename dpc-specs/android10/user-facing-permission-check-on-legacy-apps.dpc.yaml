# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: User-facing permission check on legacy apps
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: user-permission-legacy-apps
  digest: sha256:f4a27c1376cf987e5b081e549d55af439b9487954593c7e082ec0c88dbe46fca
cases:
  - name: no code of a legacy app runs before the user has reviewed its permissions
    call: android.content.Context#startService(android.content.Intent)
    probe: StartLegacyService
    others:
      legacy:
        targetSdk: 22
        state: stopped
        declared: [READ_CONTACTS]
        manifest:
          components:
            - { tag: service, attributes: { android:name: dpc.probe.ProbeService, android:exported: true } }
    expect: { returns: null }
    control: { others: { legacy: { targetSdk: 23 } } }
ontology:
  categories: [gui]
  entities:
    versions: [<=22, ">=29", ">=28"]
    applications: [targetSdk<=22, targetSdk>=28]
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: [legacy-app-permissions.svg]
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 199cdf44@a6aa12ec
    parts: db9f1b13:d5e51119 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:04bdc87f 6fad4a83:23f335bb 62b912b9:c8cc2ed0 25474bc4:4f53cda1 4b8993a3:b3f620e8 22f78509:52563373 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:e9303bcc 1ed433e2:4f53cda1
