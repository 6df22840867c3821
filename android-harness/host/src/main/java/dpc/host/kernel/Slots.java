package dpc.host.kernel;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;

/** A parcel's storage. Each value takes one position, whatever its size on a device. */
public final class Slots {

  /** In a parcel's first slot, it makes up each value as that is read. */
  public interface Source {
    /** It gets the name of the native method that reads, and that method's argument, if any. */
    Object valueFor(String reader, Object argument);
  }

  private final List<Object> values = new ArrayList<>();
  private int position;

  public void put(Object value) {
    if (position >= values.size()) resize(position + 1);
    values.set(position++, value);
  }

  public Object take() {
    return position < values.size() ? values.get(position++) : null;
  }

  /** Lets the source, if there is one, put down what is about to be read. */
  public void supply(String reader, Object argument) {
    if (!(first() instanceof Source source) || !reader.matches("native(Read|Enforce).*")) return;
    position = values.size();
    values.add(source.valueFor(reader, argument));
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

  /** These are not a device's bytes: only {@link #readBytes} understands them. */
  public byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(values.toArray());
    } catch (IOException failure) {
      throw new RigError("a parcel has no byte form: " + failure);
    }
    return bytes.toByteArray();
  }

  public void readBytes(byte[] bytes, int from, int count) {
    resize(0);
    try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes, from, count))) {
      for (Object value : (Object[]) in.readObject()) put(value);
    } catch (IOException | ClassNotFoundException failure) {
      throw new RigError("these bytes are not those of a parcel of the host's: " + failure);
    }
  }

  public Slots copy() {
    Slots copy = new Slots();
    copy.values.addAll(values);
    return copy;
  }
}
