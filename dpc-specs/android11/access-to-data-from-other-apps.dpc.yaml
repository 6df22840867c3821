# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Access to data from other apps
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:512b89af2dbb0bf9be78ecf25131dc8db21b6787a896e2f853721a884d1c7af7
cases:
  - name: another app's data directory is out of reach from target 30
    call: java.io.File#exists()
    probe: OtherDataDirectory
    needs: [selinux]
    app: { targetSdk: 30 }
    expect: { withheld: true }
    control: { targetSdk: 29 }

  - name: the apps' directories on external storage cannot be opened
    call: android.system.Os#open(java.lang.String,int,int)
    needs: [shared-storage]
    app:
      granted: [MANAGE_EXTERNAL_STORAGE]
      args: { path: /sdcard/Android/data, flags: 0, mode: 0 }
    expect: { withheld: true }
    control: { args: { path: /sdcard/Download, flags: 0, mode: 0 } }
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=30", "28", ">=28", "30", <=27]
    applications: [targetSdk>=28, targetSdk>=30]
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
    section: b37609d4@3cca1961
    parts: db9f1b13:c8720d34 0ccaa2e8:56bce828 26ed6d9c:feba647f 6fad4a83:8ff4bd1a 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:34c9dfd9 22f78509:ffd85eae 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
