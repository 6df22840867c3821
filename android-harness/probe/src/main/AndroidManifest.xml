<?xml version="1.0" encoding="utf-8"?>
<!-- Only this app's code is used. dpc writes each probe app's manifest from its spec. -->
<manifest>
  <application />
</manifest>
