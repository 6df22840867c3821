import com.android.ddmlib.testrunner.ITestRunListener;
import com.android.ddmlib.testrunner.InstrumentationResultParser;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints the events that ddmlib's parser finds in each file: the file, the event and its subject. */
class Ddmlib {

  public static void main(String[] files) throws Exception {
    for (String file : files) {
      Object listener = Proxy.newProxyInstance(
        ITestRunListener.class.getClassLoader(),
        new Class<?>[] { ITestRunListener.class },
        (proxy, method, args) -> {
          System.out.println(
            file +
              "\t" +
              method.getName() +
              "\t" +
              args[0].toString().lines().findFirst().orElse("")
          );
          return null;
        }
      );
      var parser = new InstrumentationResultParser("run", (ITestRunListener) listener);
      parser.processNewLines(Files.readAllLines(Path.of(file)).toArray(String[]::new));
      parser.done();
    }
  }
}
