package dpc.host.guest.services;

import android.content.Context;
import android.content.Intent;
import android.content.pm.ShortcutInfo;
import android.content.pm.ShortcutManager;
import dpc.host.guest.trial.Seed;
import java.util.List;

/** What a launcher sees: apps, their shortcuts and other profiles. The label of the keeper's shortcut is a seed. */
final class Launcher extends Service {

  @Override
  List<String> binders() {
    return List.of("shortcut", "launcherapps", "crossprofileapps");
  }

  @Override
  void start(Starter starter) {
    starter.start("pm.ShortcutService$Lifecycle");
    starter.start("pm.LauncherAppsService");
    starter.start("pm.CrossProfileAppsService");
  }

  @Override
  String components() {
    return """
    <activity a:name=".Main" a:exported="true">
      <intent-filter>
        <action a:name="android.intent.action.MAIN"/>
        <category a:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    """;
  }

  @Override
  void plant(Context keeper) {
    ShortcutManager shortcuts = keeper.getSystemService(ShortcutManager.class);
    if (!shortcuts.getDynamicShortcuts().isEmpty()) return;
    ShortcutInfo.Builder chat = new ShortcutInfo.Builder(keeper, "chat").setShortLabel(
      Seed.SHORTCUT.value()
    );
    shortcuts.setDynamicShortcuts(List.of(chat.setIntent(new Intent(Intent.ACTION_VIEW)).build()));
  }
}
