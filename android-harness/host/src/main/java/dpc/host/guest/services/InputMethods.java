package dpc.host.guest.services;

import dpc.host.guest.app.EmptyService;
import dpc.host.guest.trial.Seed;
import java.util.List;
import java.util.Map;

/** Keyboards. The keeper has one, and the name of its settings is a seed. */
final class InputMethods extends Service {

  public static final class Keyboard extends EmptyService {}

  @Override
  Turn turn() {
    return Turn.BEFORE_NOTIFICATIONS;
  }

  @Override
  List<String> binders() {
    return List.of("input_method");
  }

  @Override
  List<String> features() {
    return List.of("android.software.input_methods");
  }

  @Override
  void start(Starter starter) {
    starter.start("inputmethod.InputMethodManagerService$Lifecycle");
  }

  @Override
  String components() {
    return """
    <service a:name="%s" a:exported="true" a:permission="android.permission.BIND_INPUT_METHOD">
      <intent-filter><action a:name="android.view.InputMethod"/></intent-filter>
      <meta-data a:name="android.view.im" a:resource="@xml/keyboard"/>
    </service>
    """.formatted(Keyboard.class.getName());
  }

  @Override
  Map<String, String> resources() {
    return Map.of(
      "keyboard",
      "<input-method %s a:settingsActivity='%s'/>".formatted(NAMESPACE, Seed.KEYBOARD.value())
    );
  }
}
