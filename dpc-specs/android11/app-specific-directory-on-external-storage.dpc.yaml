# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: App-specific directory on external storage
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:2ff9015ccb92e2ccec26c1b1eaa4e67ff15ac15e9eb848f181eec5e1ae19cfed
cases:
  - name: an app cannot make a directory of its choosing under Android/data
    call: android.system.Os#stat(java.lang.String)
    probe: MakeDirectory
    needs: [shared-storage]
    app: { args: { path: /sdcard/Android/data/dpc.made } }
    expect: { withheld: true }
    control: { args: { path: /sdcard/Download/dpc.made } }
ontology:
  categories: [api]
  entities:
    versions: ["30"]
    applications: []
    apis:
      - android.content.Context#getExternalFilesDirs(java.lang.String)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [access directory]
  relationships:
    - kind: api-effect
      payload:
        apis:
          - android.content.Context#getExternalFilesDirs(java.lang.String)
      validation:
        effect: access directory
  compiled:
    format: 1
    section: 0b641fd2@3cca1961
    parts: db9f1b13:9e7aad60 0ccaa2e8:2eaaaa47 26ed6d9c:feba647f 6fad4a83:40406e93 62b912b9:69a641e9 25474bc4:534474a9 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:f0506031 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:611f3512
