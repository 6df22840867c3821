# Compiled by dpc, which never overwrites your edits. Digest: 22ab84045e459e43
dpc: 1
title: Restriction on non-resettable device identifiers
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: non-resettable-device-ids
  digest: sha256:0c09a53d5e30758ed8ec44e545f8bb8287969aaa95a95d070761309d8c91bd5b
cases:
  - name: Build.getSerial() throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.os.Build#getSerial()
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: Build.getSerial() is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.os.Build#getSerial()
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: Build.getSerial() throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.os.Build#getSerial()
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getImei() throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getImei()
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getImei() is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getImei()
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getImei() throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getImei()
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getImei(int) throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getImei(int)
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getImei(int) is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getImei(int)
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getImei(int) throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getImei(int)
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getDeviceId() throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getDeviceId()
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getDeviceId() is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getDeviceId()
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getDeviceId() throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getDeviceId()
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getDeviceId(int) throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getDeviceId(int)
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getDeviceId(int) is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getDeviceId(int)
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getDeviceId(int) throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getDeviceId(int)
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getMeid() throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getMeid()
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getMeid() is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getMeid()
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getMeid() throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getMeid()
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getMeid(int) throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getMeid(int)
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getMeid(int) is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getMeid(int)
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getMeid(int) throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getMeid(int)
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getSimSerialNumber() throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getSimSerialNumber()
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getSimSerialNumber() is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getSimSerialNumber()
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getSimSerialNumber() throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getSimSerialNumber()
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getSubscriberId() throws SecurityException at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getSubscriberId()
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      throws: SecurityException
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getSubscriberId() is withheld at target 28 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getSubscriberId()
    app:
      targetSdk: 28
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]
  - name: TelephonyManager.getSubscriberId() throws SecurityException at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getSubscriberId()
    app:
      targetSdk: 28
      granted: []
    expect:
      throws: SecurityException
    control:
      granted: [READ_PRIVILEGED_PHONE_STATE]
ontology:
  categories: [api, permission]
  entities:
    versions: ["29", ">=29", <=28]
    applications:
      - targetSdk>=29
      - targetSdk<=28
      - device-owner
      - profile-owner
      - carrier
    apis:
      - android.os.Build#getSerial()
      - android.telephony.TelephonyManager#getImei()
      - android.telephony.TelephonyManager#getImei(int)
      - android.telephony.TelephonyManager#getDeviceId()
      - android.telephony.TelephonyManager#getDeviceId(int)
      - android.telephony.TelephonyManager#getMeid()
      - android.telephony.TelephonyManager#getMeid(int)
      - android.telephony.TelephonyManager#getSimSerialNumber()
      - android.telephony.TelephonyManager#getSubscriberId()
    permissions:
      - name: READ_PRIVILEGED_PHONE_STATE
        polarity: required
      - name: READ_PHONE_STATE
        polarity: mentioned
    attributes: []
    exceptions: [java.lang.SecurityException]
    returns: ["null", placeholder data]
    figures: []
    effects: []
  relationships:
    - kind: api-permission
      payload:
        apis:
          - android.os.Build#getSerial()
          - android.telephony.TelephonyManager#getImei()
          - android.telephony.TelephonyManager#getImei(int)
          - android.telephony.TelephonyManager#getDeviceId()
          - android.telephony.TelephonyManager#getDeviceId(int)
          - android.telephony.TelephonyManager#getMeid()
          - android.telephony.TelephonyManager#getMeid(int)
          - android.telephony.TelephonyManager#getSimSerialNumber()
          - android.telephony.TelephonyManager#getSubscriberId()
      validation:
        requires: [READ_PRIVILEGED_PHONE_STATE]
    - kind: api-permission-exception
      payload:
        apis:
          - android.os.Build#getSerial()
          - android.telephony.TelephonyManager#getImei()
          - android.telephony.TelephonyManager#getImei(int)
          - android.telephony.TelephonyManager#getDeviceId()
          - android.telephony.TelephonyManager#getDeviceId(int)
          - android.telephony.TelephonyManager#getMeid()
          - android.telephony.TelephonyManager#getMeid(int)
          - android.telephony.TelephonyManager#getSimSerialNumber()
          - android.telephony.TelephonyManager#getSubscriberId()
        lacks: [READ_PRIVILEGED_PHONE_STATE]
        minTargetSdk: 29
      validation:
        throws: java.lang.SecurityException
    - kind: api-return
      payload:
        apis:
          - android.os.Build#getSerial()
          - android.telephony.TelephonyManager#getImei()
          - android.telephony.TelephonyManager#getImei(int)
          - android.telephony.TelephonyManager#getDeviceId()
          - android.telephony.TelephonyManager#getDeviceId(int)
          - android.telephony.TelephonyManager#getMeid()
          - android.telephony.TelephonyManager#getMeid(int)
          - android.telephony.TelephonyManager#getSimSerialNumber()
          - android.telephony.TelephonyManager#getSubscriberId()
        lacks: [READ_PRIVILEGED_PHONE_STATE]
        maxTargetSdk: 28
        holds: [READ_PHONE_STATE]
      validation:
        returns: ["null", placeholder data]
    - kind: api-permission-exception
      payload:
        apis:
          - android.os.Build#getSerial()
          - android.telephony.TelephonyManager#getImei()
          - android.telephony.TelephonyManager#getImei(int)
          - android.telephony.TelephonyManager#getDeviceId()
          - android.telephony.TelephonyManager#getDeviceId(int)
          - android.telephony.TelephonyManager#getMeid()
          - android.telephony.TelephonyManager#getMeid(int)
          - android.telephony.TelephonyManager#getSimSerialNumber()
          - android.telephony.TelephonyManager#getSubscriberId()
        lacks: [READ_PRIVILEGED_PHONE_STATE, READ_PHONE_STATE]
        maxTargetSdk: 28
      validation:
        throws: java.lang.SecurityException
    - kind: api-permission
      payload:
        apis:
          - android.os.Build#getSerial()
          - android.telephony.TelephonyManager#getImei()
          - android.telephony.TelephonyManager#getImei(int)
          - android.telephony.TelephonyManager#getDeviceId()
          - android.telephony.TelephonyManager#getDeviceId(int)
          - android.telephony.TelephonyManager#getMeid()
          - android.telephony.TelephonyManager#getMeid(int)
          - android.telephony.TelephonyManager#getSimSerialNumber()
          - android.telephony.TelephonyManager#getSubscriberId()
        roles: [device-owner, profile-owner]
      validation:
        requires: [READ_PHONE_STATE]
