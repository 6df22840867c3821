package dpc.host.guest.natives;

import dpc.host.image.BinaryXml;
import dpc.host.image.BinaryXml.Attribute;
import dpc.host.image.BinaryXml.Event;
import dpc.host.image.StringPool;
import java.util.List;
import java.util.Objects;

/** The native halves of XmlBlock and StringBlock. */
final class XmlBlocks {

  private static final class Parser {

    private final BinaryXml xml;
    private int position = -1;

    Parser(BinaryXml xml) {
      this.xml = xml;
    }

    Event event() {
      return xml.events().get(Math.max(position, 0));
    }

    int next() {
      position = Math.min(position + 1, xml.events().size() - 1);
      return event().kind();
    }
  }

  private XmlBlocks() {}

  static Object call(String method, Object[] args) {
    return switch (method) {
      case "nativeGetSize" -> Handles.<StringPool>get(args[0]).size();
      case "nativeGetString" -> Handles.<StringPool>get(args[0]).get((int) args[1]);
      case "nativeGetStyle" -> null;
      case "nativeGetStringBlock" -> Handles.add(Handles.<BinaryXml>get(args[0]).strings());
      case "nativeCreateParseState" -> Handles.add(new Parser(Handles.get(args[0])));
      case "nativeDestroy", "nativeDestroyParseState" -> Handles.remove(args[0]);
      case "nativeNext" -> Handles.<Parser>get(args[0]).next();
      case "nativeGetNamespace" -> eventOf(args[0]).namespace();
      case "nativeGetName" -> (long) args[0] == 0 ? -1 : eventOf(args[0]).name();
      case "nativeGetText" -> eventOf(args[0]).text();
      case "nativeGetLineNumber" -> eventOf(args[0]).line();
      case "nativeGetAttributeCount" -> eventOf(args[0]).attributes().size();
      case "nativeGetAttributeNamespace" -> attribute(args).namespace();
      case "nativeGetAttributeName" -> attribute(args).name();
      case "nativeGetAttributeResource" -> attribute(args).resourceId();
      case "nativeGetAttributeDataType" -> attribute(args).value().type();
      case "nativeGetAttributeData" -> attribute(args).value().data();
      case "nativeGetAttributeStringValue" -> attribute(args).raw();
      case "nativeGetAttributeIndex" -> indexOf(Handles.get(args[0]), args[1], args[2]);
      default -> Natives.UNIMPLEMENTED;
    };
  }

  static Event eventOf(Object parser) {
    return Handles.<Parser>get(parser).event();
  }

  private static Attribute attribute(Object[] args) {
    return eventOf(args[0])
      .attributes()
      .get((int) args[1]);
  }

  private static int indexOf(Parser parser, Object namespace, Object name) {
    StringPool strings = parser.xml.strings();
    List<Attribute> attributes = parser.event().attributes();
    for (int index = 0; index < attributes.size(); index++) {
      Attribute attribute = attributes.get(index);
      boolean inNamespace = Objects.equals(strings.get(attribute.namespace()), namespace);
      if (inNamespace && strings.get(attribute.name()).equals(name)) return index;
    }
    return -1;
  }
}
