package dpc.build;

import com.google.gson.Gson;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;

/**
 * Makes the assets of the test APK: {@code apps/NAME.apk} for each order, or {@code apps/NAME.error}
 * where aapt2 refuses its manifest. A flavour for each would cost seconds, and the manifest merger
 * would refuse the very manifests that Android is meant to refuse.
 */
public abstract class MakeProbeApps extends DefaultTask {

  /** A JSON list of orders. The project also builds without one, as it does in an IDE. */
  @InputFiles
  public abstract ConfigurableFileCollection getOrders();

  @InputFiles
  public abstract ConfigurableFileCollection getProbeCode();

  @InputFiles
  public abstract ConfigurableFileCollection getOtherApp();

  @Internal
  public abstract MapProperty<String, SigningKey> getKeys();

  @InputFiles
  public List<File> getKeyStores() {
    return getKeys().get().values().stream().map(SigningKey::store).toList();
  }

  @Internal
  public abstract RegularFileProperty getAapt2();

  @Internal
  public abstract DirectoryProperty getCache();

  @OutputDirectory
  public abstract DirectoryProperty getAssets();

  @Inject
  protected abstract FileSystemOperations getFiles();

  @TaskAction
  public void make() throws Exception {
    Path apps = getAssets().get().getAsFile().toPath().resolve("apps");
    getFiles().delete(spec -> spec.delete(apps));
    Files.createDirectories(apps);
    Files.copy(apkIn(getOtherApp()), apps.resolve("bystander.apk"));

    Path orders = getOrders().getSingleFile().toPath();
    if (!Files.exists(orders)) return;
    ProbeAppMaker maker = new ProbeAppMaker(
      getAapt2().get().getAsFile().toPath(),
      apkIn(getProbeCode()),
      getKeys().get(),
      Files.createDirectories(getCache().get().getAsFile().toPath())
    );
    Stream.of(new Gson().fromJson(Files.readString(orders), ProbeAppMaker.Order[].class))
      .parallel()
      .forEach(order -> {
        try {
          deliver(maker, order, apps);
        } catch (Exception failure) {
          throw new GradleException("Could not make " + order.name() + ": " + failure, failure);
        }
      });
  }

  private static void deliver(ProbeAppMaker maker, ProbeAppMaker.Order order, Path apps)
    throws Exception {
    try {
      Files.copy(maker.make(order), apps.resolve(order.name() + ".apk"));
    } catch (Tools.Refusal refusal) {
      String cause = refusal.getMessage().replaceAll("(?m)^.*?error: ", "").replace('\n', ' ');
      Files.writeString(
        apps.resolve(order.name() + ".error"),
        "aapt2 refuses the app's manifest: " + cause
      );
    }
  }

  private static Path apkIn(FileCollection folder) {
    return folder
      .getAsFileTree()
      .matching(files -> files.include("*.apk"))
      .getSingleFile()
      .toPath();
  }
}
