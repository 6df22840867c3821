<?xml version="1.0" encoding="utf-8"?>
<!-- The other app. It never deals with a probe app, since that would make it visible to it. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
  <permission
    android:name="dpc.bystander.permission.KNOWN_SIGNER"
    android:knownCerts="${knownCertificate}"
    android:protectionLevel="signature|knownSigner" />
  <permission-group android:name="dpc.bystander.GROUP" />
  <permission android:name="dpc.bystander.PERMISSION" android:permissionGroup="dpc.bystander.GROUP" />

  <uses-permission android:name="android.permission.INTERNET" />
  <uses-permission android:name="android.permission.CAMERA" />

  <application android:label="DPC bystander">
    <activity android:name="dpc.probe.ProbeActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
