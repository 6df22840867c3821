package dpc.host.kernel;

import java.util.ArrayList;
import java.util.List;

/** A parcel's storage. Each value takes one position, whatever its size on a device. */
public final class Slots {

  private final List<Object> values = new ArrayList<>();
  private int position;

  public void put(Object value) {
    if (position >= values.size()) resize(position + 1);
    values.set(position++, value);
  }

  public Object take() {
    return position < values.size() ? values.get(position++) : null;
  }

  public Object first() {
    return values.isEmpty() ? null : values.get(0);
  }

  public int size() {
    return values.size();
  }

  public int position() {
    return position;
  }

  public void seek(int to) {
    position = to;
  }

  public void resize(int size) {
    while (values.size() < size) values.add(null);
    values.subList(size, values.size()).clear();
    position = Math.min(position, size);
  }

  public List<Object> range(int from, int count) {
    return new ArrayList<>(values.subList(from, from + count));
  }

  public Slots copy() {
    Slots copy = new Slots();
    copy.values.addAll(values);
    return copy;
  }
}
