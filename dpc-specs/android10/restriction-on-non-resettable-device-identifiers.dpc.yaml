# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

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
    needs: [android.hardware.telephony.gsm]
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
    needs: [android.hardware.telephony.gsm]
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
    needs: [android.hardware.telephony.gsm]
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
    needs: [android.hardware.telephony.gsm]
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
    needs: [android.hardware.telephony.gsm]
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
    needs: [android.hardware.telephony.gsm]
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
    needs: [android.hardware.telephony.cdma]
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
    needs: [android.hardware.telephony.cdma]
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
    needs: [android.hardware.telephony.cdma]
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
    needs: [android.hardware.telephony.cdma]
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
    needs: [android.hardware.telephony.cdma]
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
    needs: [android.hardware.telephony.cdma]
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
      aside: true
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
        roles: [carrier]
      validation:
        waives: []
      aside: true
  compiled:
    format: 1
    section: 520ebe70@a6aa12ec
    parts: db9f1b13:3db8a9fc 26ed6d9c:f0ec61b0 7a069702:a29f0628 6fad4a83:44d3babd 1941e6e3:aa6446ce f5ee8f0b:97865c90 72ba3dec:93f9bc2e 56a953f6:3119a873 c5e18662:35b80034 76c779fa:7e1c04c4 ae0db6e4:ab8f4df0 be811c52:9b290e7c f6068ca2:e01bd327 2683dd0b:a7cc159b 9ebd1fe5:4cca517a 7a6282d5:104993b2 d46ee265:ae60d6f9 c557c20c:f2365cda 44c72c5b:c755dab8 7d6776a5:6c43f3e8 148b4763:63f71fa4 a60e3f3b:55823642 fdac8a62:31890b59 8f8b9b13:ae1bec57 134f4c38:08798620 e10f9d70:284c0166 d8056ce5:5dadd9b6 6e8547be:ab005bf8 589eca2f:d0ab3d29 dc9e1282:efb55f4d 692d22e5:43460e20 62b912b9:58c847e8 25474bc4:534403dd 4b8993a3:2f788ace 22f78509:b082714b 7f4bd7ff:88804f27 221c84e4:af2e8230 2d5e2658:4f53cda1 7573748c:d119d275 741b3d6f:630fc808 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
