package dpc.host.guest.services;

import android.accounts.Account;
import android.accounts.AccountManager;
import android.content.Context;
import dpc.host.guest.app.EmptyService;
import dpc.host.guest.trial.Seed;
import java.util.List;
import java.util.Map;

/** Accounts, in SQLite. The keeper is the authenticator of one, whose name is a seed. */
final class Accounts extends Service {

  public static final class Authenticator extends EmptyService {}

  private static final String TYPE = "dpc.account";

  @Override
  Turn turn() {
    return Turn.BEFORE_WINDOWS;
  }

  @Override
  List<String> binders() {
    return List.of("account");
  }

  @Override
  void start(Starter starter) {
    starter.start("accounts.AccountManagerService$Lifecycle");
  }

  @Override
  String components() {
    return """
    <service a:name="%s" a:exported="true">
      <intent-filter><action a:name="android.accounts.AccountAuthenticator"/></intent-filter>
      <meta-data a:name="android.accounts.AccountAuthenticator" a:resource="@xml/authenticator"/>
    </service>
    """.formatted(Authenticator.class.getName());
  }

  @Override
  Map<String, String> resources() {
    return Map.of(
      "authenticator",
      "<account-authenticator %s a:accountType='%s'/>".formatted(NAMESPACE, TYPE)
    );
  }

  @Override
  void plant(Context keeper) {
    AccountManager accounts = AccountManager.get(keeper);
    if (accounts.getAccountsByType(TYPE).length > 0) return;
    accounts.addAccountExplicitly(new Account(Seed.ACCOUNT.value(), TYPE), null, null);
  }
}
