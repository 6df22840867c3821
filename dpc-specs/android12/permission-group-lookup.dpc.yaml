# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Permission group lookup
release: 12
source:
  url: https://developer.android.com/about/versions/12/features
  digest: sha256:9cef9deb64ceb023af8dd35851628b4a579409b6912d971b115d29fcb8f5010a
cases:
  - name: an app can look up a permission's group
    call: android.content.pm.PackageManager#getGroupOfPlatformPermission(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
    needs: [permission-controller]
    app: { args: { permissionName: android.permission.CAMERA } }
    expect: { allowed: true }

  - name: an app can list a group's permissions
    call: android.content.pm.PackageManager#getPlatformPermissionsForGroup(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
    needs: [permission-controller]
    app: { args: { permissionGroupName: android.permission-group.LOCATION } }
    expect: { allowed: true }
ontology:
  categories: [api]
  entities:
    versions: [">=31"]
    applications: []
    apis:
      - android.content.pm.PackageManager#getGroupOfPlatformPermission(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
      - android.content.pm.PackageManager#getPlatformPermissionsForGroup(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [determine permission group, determine permission]
  relationships:
    - kind: api-effect
      payload:
        apis:
          - android.content.pm.PackageManager#getGroupOfPlatformPermission(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
      validation:
        effect: determine permission group
    - kind: api-effect
      payload:
        apis:
          - android.content.pm.PackageManager#getPlatformPermissionsForGroup(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
      validation:
        effect: determine permission
  compiled:
    format: 1
    section: 2ab48059@539026ec
    parts: db9f1b13:2bf698d8 0ccaa2e8:2eaaaa47 26ed6d9c:38674165 6fad4a83:f139beb5 62b912b9:69a641e9 25474bc4:9e49bf28 4b8993a3:b371e8ca 22f78509:4f53cda1 7f4bd7ff:3d97c35e 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:42ea0cb5
