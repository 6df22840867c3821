# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Package visibility
release: 11
source:
  url: https://developer.android.com/training/package-visibility
  digest: sha256:5bde2d5c70653e35b914bdf9a02ef204c920fd3359959172458e10efcc9863c8
cases:
  - name: another app's details are withheld
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    seed: package
    expect: { withheld: true }
    control: &queries
      manifest:
        elements:
          - tag: queries
            children: [{ tag: package, attributes: { android:name: dpc.bystander } }]

  - name: a query for a third app does not show it
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app:
      manifest:
        elements:
          - tag: queries
            children: [{ tag: package, attributes: { android:name: dpc.elsewhere } }]
    seed: package
    expect: { withheld: true }
    control: *queries

  - name: an older target sees every app
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app: { targetSdk: 29 }
    seed: package
    expect: { allowed: true }

  - name: the list of installed packages leaves it out
    call: android.content.pm.PackageManager#getInstalledPackages(int)
    seed: package
    expect: { withheld: true }
    control: { granted: [QUERY_ALL_PACKAGES] }

  - name: getInstalledApplications() leaves it out
    call: java.util.List#contains(java.lang.Object)
    probe: AmongApplications
    expect: { returns: false }
    control: *queries

  - name: the holders of a permission leave it out
    call: android.content.pm.PackageManager#getPackagesHoldingPermissions(java.lang.String[],int)
    probe: HoldersOfInternet
    seed: package
    expect: { withheld: true }
    control: *queries

  - name: its activities do not match an intent
    call: android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
    probe: QueryOtherLauncher
    expect: { withheld: true }
    control:
      manifest:
        elements:
          - tag: queries
            children:
              - tag: intent
                children: [{ tag: action, attributes: { android:name: android.intent.action.MAIN } }]

  - name: its activity is not found by name
    call: android.content.pm.PackageManager#getActivityInfo(android.content.ComponentName,int)
    probe: OtherActivity
    expect: { withheld: true }
    control: *queries

  - name: its application is not found by name
    call: android.content.pm.PackageManager#getApplicationInfo(java.lang.String,int)
    expect: { withheld: true }
    control: *queries

  - name: its uid is withheld
    call: android.content.pm.PackageManager#getPackageUid(java.lang.String,int)
    expect: { withheld: true }
    control: *queries

  # This rests on Android 11's published source, and not on a page: see docs/findings.md.
  - name: its activity can be started all the same
    call: android.content.Context#startActivity(android.content.Intent)
    probe: StartOtherActivity
    effect: activity
    expect: { allowed: true }
    control: *queries
ontology:
  categories: [api, permission, attribute]
  entities:
    versions: [">=30"]
    applications: [targetSdk>=30]
    apis:
      - android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
      - android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
      - android.content.pm.PackageManager#getInstalledApplications(int)
    permissions:
      - name: QUERY_ALL_PACKAGES
        polarity: required
    attributes: [<queries>]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        unread: true
      validation:
        requires: [QUERY_ALL_PACKAGES]
  compiled:
    format: 1
    section: ea5b62bf@fa3d0ade@top
    parts: db9f1b13:5fadfe15 0ccaa2e8:8544cfb8 26ed6d9c:3bf96fdc 6fad4a83:06bf1adf 62b912b9:997115e3 25474bc4:6b62cbcf 4b8993a3:17c82d1e 22f78509:5e4ef2a0 7f4bd7ff:a3972db2 221c84e4:5ba84fa7 2d5e2658:278c2042 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
