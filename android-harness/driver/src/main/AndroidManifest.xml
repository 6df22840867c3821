<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
  <!-- Probe apps take commands only from its holder. -->
  <permission android:name="dpc.driver.permission.STEER" android:protectionLevel="signature" />

  <uses-permission android:name="dpc.driver.permission.STEER" />
  <uses-permission android:name="android.permission.QUERY_ALL_PACKAGES" />
  <uses-permission android:name="android.permission.ACCESS_MOCK_LOCATION" />
  <uses-permission android:name="android.permission.ACCESS_WIFI_STATE" />
  <uses-permission android:name="android.permission.CHANGE_WIFI_STATE" />
  <uses-permission android:name="android.permission.WAKE_LOCK" />
  <uses-permission android:name="android.permission.READ_CONTACTS" />
  <uses-permission android:name="android.permission.WRITE_CONTACTS" />

  <application android:allowBackup="false" android:label="DPC driver">
    <activity android:name=".DriverActivity" android:exported="false" />
  </application>
</manifest>
