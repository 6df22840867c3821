# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Permission package visibility
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  digest: sha256:24650f851daec3cd4d3e9b608667907abe92b1d3a1192b2787519e1a449aa2eb
# The other app defines the group and the permission.
cases:
  - name: getAllPermissionGroups() leaves another app's group out
    call: java.util.List#contains(java.lang.Object)
    probe: AmongGroups
    app: {targetSdk: 30}
    expect: {returns: false}
    control:
      manifest:
        elements:
          - tag: queries
            children: [{tag: package, attributes: {android:name: dpc.bystander}}]

  - name: PackageManager.getPermissionGroupInfo(String, int) is withheld at target 30 with no permission
    origin: compiled
    call: android.content.pm.PackageManager#getPermissionGroupInfo(java.lang.String,int)
    app:
      targetSdk: 30
      granted: []
      args:
        groupName: dpc.bystander.GROUP
    expect:
      withheld: true
    control:
      manifest:
        elements:
          - tag: queries
            children:
              - tag: package
                attributes:
                  android:name: dpc.bystander
  - name: PackageManager.getPermissionGroupInfo(String, int) is allowed at target 29 with no permission
    origin: compiled
    call: android.content.pm.PackageManager#getPermissionGroupInfo(java.lang.String,int)
    app:
      targetSdk: 29
      granted: []
      args:
        groupName: dpc.bystander.GROUP
    expect:
      allowed: true
    control:
      manifest:
        elements:
          - tag: queries
            children:
              - tag: package
                attributes:
                  android:name: dpc.bystander
  - name: PackageManager.getPermissionInfo(String, int) is withheld at target 30 with no permission
    origin: compiled
    call: android.content.pm.PackageManager#getPermissionInfo(java.lang.String,int)
    app:
      targetSdk: 30
      granted: []
      args:
        permName: dpc.bystander.PERMISSION
    expect:
      withheld: true
    control:
      manifest:
        elements:
          - tag: queries
            children:
              - tag: package
                attributes:
                  android:name: dpc.bystander
  - name: PackageManager.getPermissionInfo(String, int) is allowed at target 29 with no permission
    origin: compiled
    call: android.content.pm.PackageManager#getPermissionInfo(java.lang.String,int)
    app:
      targetSdk: 29
      granted: []
      args:
        permName: dpc.bystander.PERMISSION
    expect:
      allowed: true
    control:
      manifest:
        elements:
          - tag: queries
            children:
              - tag: package
                attributes:
                  android:name: dpc.bystander
  - name: PackageManager.queryPermissionsByGroup(String, int) is withheld at target 30 with no permission
    origin: compiled
    call: android.content.pm.PackageManager#queryPermissionsByGroup(java.lang.String,int)
    app:
      targetSdk: 30
      granted: []
      args:
        groupName: dpc.bystander.GROUP
    expect:
      withheld: true
    control:
      manifest:
        elements:
          - tag: queries
            children:
              - tag: package
                attributes:
                  android:name: dpc.bystander
  - name: PackageManager.queryPermissionsByGroup(String, int) is allowed at target 29 with no permission
    origin: compiled
    call: android.content.pm.PackageManager#queryPermissionsByGroup(java.lang.String,int)
    app:
      targetSdk: 29
      granted: []
      args:
        groupName: dpc.bystander.GROUP
    expect:
      allowed: true
    control:
      manifest:
        elements:
          - tag: queries
            children:
              - tag: package
                attributes:
                  android:name: dpc.bystander
ontology:
  categories: [api]
  entities:
    versions: [">=31", ">=30"]
    applications: [targetSdk>=30]
    apis:
      - android.content.pm.PackageManager#getAllPermissionGroups(int)
      - android.content.pm.PackageManager#getPermissionGroupInfo(java.lang.String,int)
      - android.content.pm.PackageManager#getPermissionInfo(java.lang.String,int)
      - android.content.pm.PackageManager#queryPermissionsByGroup(java.lang.String,int)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [filter result]
  relationships:
    - kind: api-effect
      payload:
        apis:
          - android.content.pm.PackageManager#getAllPermissionGroups(int)
          - android.content.pm.PackageManager#getPermissionGroupInfo(java.lang.String,int)
          - android.content.pm.PackageManager#getPermissionInfo(java.lang.String,int)
          - android.content.pm.PackageManager#queryPermissionsByGroup(java.lang.String,int)
        minTargetSdk: 30
      validation:
        effect: filter result
  compiled:
    format: 1
    section: a2088238@ab6182fe
    parts: db9f1b13:b49c5f0a 26ed6d9c:d77a095e 6fad4a83:2e96d133 ae7d3f30:03b4b5e1 dabbf961:d1bf66d9 419a863a:de807986 0801a1c0:4c91dc95 09f71cf9:6786af95 8433cdb2:426e83a3 62b912b9:69a641e9 25474bc4:e96600ce 4b8993a3:87d6beb2 22f78509:5e4ef2a0 7f4bd7ff:1a32465f 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:fd7b913b
