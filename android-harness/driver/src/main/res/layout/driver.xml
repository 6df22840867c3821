<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
  android:layout_width="match_parent"
  android:layout_height="match_parent"
  android:orientation="vertical">

  <EditText
    android:id="@+id/text"
    android:layout_width="match_parent"
    android:layout_height="wrap_content"
    android:inputType="text|textNoSuggestions" />

  <Button
    android:id="@+id/copy"
    android:layout_width="wrap_content"
    android:layout_height="wrap_content"
    android:text="@android:string/copy" />

  <Button
    android:id="@+id/paste"
    android:layout_width="wrap_content"
    android:layout_height="wrap_content"
    android:text="@android:string/paste" />
</LinearLayout>
