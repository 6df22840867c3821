dpc: 1
title: Motion sensors are limited to 200 Hz without a permission
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  anchor: motion-sensor-rate-limiting
# fast-accelerometer: the device's accelerometer can deliver more than 220 samples a second.
cases:
  - name: the accelerometer is capped for an app that asks for its fastest rate
    call: android.hardware.SensorManager#registerListener(android.hardware.SensorEventListener,android.hardware.Sensor,int)
    probe: FastestAccelerometer
    needs: [android.hardware.sensor.accelerometer, fast-accelerometer]
    expect: { rateAtMost: 200 }
    control: { granted: [HIGH_SAMPLING_RATE_SENSORS] }
