# R8's rules for an assembled services.jar. Like Android's own, they keep only what is reached from
# outside the jar: by its entry point, reflection, native code or another jar. None is for the host.
-dontobfuscate
-ignorewarnings
-dontwarn **
-allowaccessmodification
-keepattributes SourceFile,LineNumberTable,Signature,InnerClasses,EnclosingMethod,Exceptions,*Annotation*

-keep class com.android.server.SystemServer { public static void main(java.lang.String[]); }
-keep @android.annotation.SystemApi class * { public protected *; }

# Made by reflection.
-keep,allowoptimization class com.android.server.SystemService, com.android.server.SystemService$TargetUser { *; }
-keep,allowoptimization class * extends com.android.server.SystemService { public <methods>; }
-keep,allowoptimization class * implements android.os.IInterface
-keep,allowoptimization class * implements com.android.server.notification.NotificationSignalExtractor { <init>(); }
-keep,allowoptimization class * implements com.android.server.wm.DisplayAreaPolicy$Provider { <init>(); }
-keep,allowoptimization class com.android.server.usage.AppStandbyController { public <init>(...); }
-keep,allowoptimization class * extends com.android.server.devicepolicy.BaseIDevicePolicyManager { public <init>(...); }
-keep,allowoptimization public class * extends android.app.Service { <init>(); }
-keep,allowoptimization public class * extends android.content.BroadcastReceiver { <init>(); }
-keepclassmembers class * implements android.os.Parcelable { public static final ** CREATOR; }
-keepclassmembers enum * { public static ** values(); public static ** valueOf(java.lang.String); }

# Called by native code.
-keepclassmembers class * { native <methods>; }
-keepclasseswithmembers,allowoptimization class * { *** *FromNative(...); }
-keep,allowoptimization class com.android.server.input.InputManagerService, com.android.server.input.NativeInputManagerService$* { <methods>; }
-keep,allowoptimization class com.android.server.usb.UsbHostManager { *** usbDevice*(...); }

# A device has these in framework.jar or a module's jar, and the stock jar does not tell them apart.
-keep class com.android.server.LocalServices, com.android.server.SystemConfig*, com.android.server.*Backup* { *; }
-keep class com.android.server.AppStateTracker, com.android.server.AppStateTracker$*, com.android.server.DeviceIdleInternal*, com.android.server.AlarmManagerInternal* { *; }
-keep class com.android.server.job.JobSchedulerInternal*, com.android.server.usage.AppStandbyInternal*, com.android.server.net.BaseNetworkObserver { *; }
