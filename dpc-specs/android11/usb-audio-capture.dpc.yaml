dpc: 1
title: The user is warned of an app that could record through USB
release: 11
source:
  url: https://developer.android.com/about/versions/11/features
# The page promises a warning and does not word it. The text is that of AOSP's dialog.
cases:
  - name: the request of an app without RECORD_AUDIO comes with a warning
    call: android.hardware.usb.UsbManager#requestPermission(android.hardware.usb.UsbDevice,android.app.PendingIntent)
    probe: AskForMicrophone
    needs: [android.hardware.usb.host, usb-microphone, english]
    expect: { shows: could capture audio }
    control: { granted: [RECORD_AUDIO] }
