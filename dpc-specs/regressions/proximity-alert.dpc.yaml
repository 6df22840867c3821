dpc: 1
title: An app without the location cannot ask to be told when it nears a place
release: 13
cases:
  - name: adding a proximity alert is refused
    call: android.location.LocationManager#addProximityAlert(double,double,float,long,android.app.PendingIntent)
    expect: { throws: SecurityException }
    control: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
