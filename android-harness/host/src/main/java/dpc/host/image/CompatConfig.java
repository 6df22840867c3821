package dpc.host.image;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/** The compatibility changes: a build's, and the stock ones that it lacks, as when it has no APEXes. */
public final class CompatConfig {

  /** By each change's id, its attributes. */
  private final Map<String, Map<String, String>> changes = new TreeMap<>();
  private final Set<String> fromStock = new TreeSet<>();

  /** The build may be null. */
  public CompatConfig(ZipFile stock, OwnBuild build) throws IOException {
    for (ZipEntry entry : Collections.list(stock.entries())) {
      if (entry.getName().endsWith("_compat_config.xml")) fromStock.addAll(
        read(entry.getName(), stock.getInputStream(entry))
      );
    }
    if (build == null) return;
    for (String path : build.configFiles("compatconfig")) {
      fromStock.removeAll(read(path, Files.newInputStream(build.file(path))));
    }
  }

  public Set<String> idsFromStock() {
    return fromStock;
  }

  boolean isEmpty() {
    return changes.isEmpty();
  }

  /** Android's parser stops after a file's first change if its build-time meta-data is left in. */
  String toXml() throws XMLStreamException {
    StringWriter text = new StringWriter();
    XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    out.writeStartElement("config");
    for (Map<String, String> change : changes.values()) {
      out.writeEmptyElement("compat-change");
      for (var attribute : change.entrySet())
        out.writeAttribute(attribute.getKey(), attribute.getValue());
    }
    out.writeEndDocument();
    return text.toString();
  }

  /** Gives the ids that it has read. */
  private Set<String> read(String name, InputStream content) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    Set<String> ids = new TreeSet<>();
    try (content) {
      XMLStreamReader in = factory.createXMLStreamReader(content);
      while (in.hasNext()) {
        if (
          in.next() != XMLStreamReader.START_ELEMENT || !in.getLocalName().equals("compat-change")
        ) continue;
        Map<String, String> change = new TreeMap<>();
        for (int index = 0; index < in.getAttributeCount(); index++) {
          change.put(in.getAttributeLocalName(index), in.getAttributeValue(index));
        }
        if (!change.containsKey("id")) throw new XMLStreamException("a change has no id");
        ids.add(change.get("id"));
        changes.put(change.get("id"), change);
      }
    } catch (XMLStreamException failure) {
      throw new IOException(name + " is malformed: " + failure.getMessage().replace('\n', ' '));
    }
    return ids;
  }
}
