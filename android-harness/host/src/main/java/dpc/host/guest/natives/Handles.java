package dpc.host.guest.natives;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The objects behind what Android takes for native pointers, in one process. */
final class Handles {

  private static final Map<Long, Object> OBJECTS = new ConcurrentHashMap<>();
  private static final AtomicLong LAST = new AtomicLong();

  private Handles() {}

  static Long add(Object object) {
    Long handle = LAST.incrementAndGet();
    OBJECTS.put(handle, object);
    return handle;
  }

  @SuppressWarnings("unchecked")
  static <T> T get(Object handle) {
    return (T) OBJECTS.get((Long) handle);
  }

  static Object remove(Object handle) {
    return OBJECTS.remove((Long) handle);
  }
}
