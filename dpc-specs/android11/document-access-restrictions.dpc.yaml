# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Document access restrictions
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/storage
  digest: sha256:8d95033d7631a94b9b7719e7bfdb6c1fcec9dc7ed8835563c5426757e52a2524
cases:
  - name: the Download directory cannot be chosen from target 30
    call: android.app.Fragment#startActivityForResult(android.content.Intent,int)
    probe: PickFolder
    needs: [shared-storage]
    steps: &choose
      class: UseThisFolder
      after: press the button that uses the folder and, if it can be pressed, confirm
    app: {args: {intent: "primary:Download"}}
    effect: broadcast
    expect: {withheld: true}
    control: {targetSdk: 29}

  - name: the root of the shared storage cannot be chosen from target 30
    call: android.app.Fragment#startActivityForResult(android.content.Intent,int)
    probe: PickFolder
    needs: [shared-storage]
    steps: *choose
    app: {args: {intent: "primary:"}}
    effect: broadcast
    expect: {withheld: true}
    control: {targetSdk: 29}
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=30"]
    applications: [targetSdk>=30]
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
    section: 2077b3e3@3cca1961
    parts: db9f1b13:ee195f70 0ccaa2e8:56bce828 26ed6d9c:feba647f 6fad4a83:96da49ae 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:17c82d1e 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
