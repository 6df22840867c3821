package dpc.driver;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.os.Bundle;
import android.widget.EditText;

/** The screen of "another app", on which a case's steps copy and paste as a user would. */
public final class DriverActivity extends Activity {

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setContentView(R.layout.driver);
    EditText field = findViewById(R.id.text);
    ClipboardManager clipboard = getSystemService(ClipboardManager.class);
    findViewById(R.id.copy).setOnClickListener(button ->
      clipboard.setPrimaryClip(ClipData.newPlainText("note", field.getText().toString()))
    );
    findViewById(R.id.paste).setOnClickListener(button -> {
      ClipData clip = clipboard.getPrimaryClip();
      field.setText(clip == null ? "" : clip.getItemAt(0).coerceToText(this));
    });
  }
}
