package dpc.host.guest.natives;

import android.content.res.ApkAssets;
import android.util.SparseArray;
import android.util.TypedValue;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.AppRelease;
import dpc.host.image.Apk;
import dpc.host.image.BinaryXml.Attribute;
import dpc.host.image.ResourceTable.Entry;
import dpc.host.image.ResourceValue;
import dpc.host.kernel.Kernel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The native halves of ApkAssets and AssetManager. A cookie is an APK's position, from 1. */
final class Assets {

  private record Found(ResourceValue value, int cookie, int id) {}

  private static final ResourceValue UNDEFINED = new ResourceValue(TypedValue.TYPE_NULL, 0);
  /** The words that TypedArray has for each value. */
  private static final int STYLE_WORDS = 7;

  private volatile List<Apk> apks = List.of();

  static Object call(String method, Object[] args) throws IOException {
    return switch (method) {
      case "nativeLoad" -> Handles.add(Apk.open(Kernel.path(Reflect.first(args, String.class))));
      case "nativeGetAssetPath", "nativeGetDebugName" -> Handles.<Apk>get(args[0]).path();
      case "nativeGetStringBlock" -> Handles.add(
        Objects.requireNonNullElse(Handles.<Apk>get(args[0]).resources().strings(), "")
      );
      case "nativeIsUpToDate" -> AppRelease.assetsUpToDate();
      case "nativeOpenXml" -> Handles.add(Handles.<Apk>get(args[0]).xml((String) args[1]));
      case "nativeCreate" -> Handles.add(new Assets());
      case "nativeDestroy", "nativeAssetDestroy" -> Handles.remove(args[0]);
      case "nativeAssetRead" -> Handles.<InputStream>get(args[0]).read(
        (byte[]) args[1],
        (int) args[2],
        (int) args[3]
      );
      case "nativeGetAssignedPackageIdentifiers" -> new SparseArray<String>();
      default -> args.length > 0 &&
      args[0] instanceof Long &&
      Handles.get(args[0]) instanceof Assets assets
        ? assets.answer(method, args)
        : Natives.UNIMPLEMENTED;
    };
  }

  private Object answer(String method, Object[] args) throws IOException {
    return switch (method) {
      case "nativeSetApkAssets" -> setApks((ApkAssets[]) args[1]);
      case "nativeOpenXmlAsset" -> Handles.add(apkOf((int) args[1]).xml((String) args[2]));
      case "nativeOpenNonAsset" -> Handles.add(
        new ByteArrayInputStream(
          apkOf((int) args[1])
            .read((String) args[2])
            .array()
        )
      );
      case "nativeGetResourceTypeName" -> typeOf(find((int) args[1]));
      case "nativeGetResourceIdentifier" -> identify((String) args[2], (String) args[1]);
      case "nativeGetResourceValue" -> fill((TypedValue) args[3], (int) args[1], (boolean) args[4]);
      case "nativeGetResourceArraySize" -> items((int) args[1]).size();
      case "nativeGetResourceIntArray" -> items((int) args[1])
        .stream()
        .mapToInt(item -> item.value().data())
        .toArray();
      case "nativeGetResourceStringArray" -> items((int) args[1])
        .stream()
        .map(this::textOf)
        .toArray(String[]::new);
      case "nativeGetResourceArray" -> storeAll(items((int) args[1]), (int[]) args[2]);
      case "nativeRetrieveAttributes" -> retrieve(
        args[1],
        (int[]) args[2],
        (int[]) args[3],
        (int[]) args[4]
      );
      default -> Natives.UNIMPLEMENTED;
    };
  }

  private Object setApks(ApkAssets[] all) {
    List<Apk> opened = new ArrayList<>();
    for (ApkAssets assets : all) opened.add(Handles.get(Reflect.get(assets, "mNativePtr")));
    apks = opened;
    return null;
  }

  private Apk apkOf(int cookie) {
    return apks.get((cookie > 0 ? cookie : apks.size()) - 1);
  }

  private Found find(int id) {
    for (int index = 0; index < apks.size(); index++) {
      Entry entry = apks.get(index).resources().find(id);
      if (entry != null) return new Found(entry.value(), index + 1, id);
    }
    return null;
  }

  private Found resolve(Found start) {
    Found found = start;
    while (found.value().type() == TypedValue.TYPE_REFERENCE) {
      if (found.value().data() == 0) return new Found(UNDEFINED, -1, found.id());
      Found next = found.value().data() == found.id() ? null : find(found.value().data());
      if (next == null) break;
      found = next;
    }
    return found;
  }

  private Entry entryOf(Found found) {
    return apkOf(found.cookie()).resources().find(found.id());
  }

  private String typeOf(Found found) {
    return found == null ? null : entryOf(found).type();
  }

  private String textOf(Found found) {
    if (found.value().type() != TypedValue.TYPE_STRING) return null;
    return apkOf(found.cookie()).resources().strings().get(found.value().data());
  }

  private int identify(String type, String name) {
    for (Apk apk : apks) {
      int id = apk.resources().identify(type, name);
      if (id != 0) return id;
    }
    return 0;
  }

  private List<Found> items(int id) {
    Found named = find(id);
    if (named == null) return List.of();
    Found array = resolve(named);
    List<Found> items = new ArrayList<>();
    for (ResourceValue item : entryOf(array).items())
      items.add(resolve(new Found(item, array.cookie(), 0)));
    return items;
  }

  private int fill(TypedValue out, int id, boolean followsReferences) {
    Found found = find(id);
    if (found == null) return -1;
    if (followsReferences) found = resolve(found);
    // Outside a typed array, @null stays a reference, and reads as the text "@0".
    if (found.value() == UNDEFINED) found = new Found(
      new ResourceValue(TypedValue.TYPE_REFERENCE, 0),
      1,
      id
    );
    out.type = found.value().type();
    out.data = found.value().data();
    out.resourceId = found.id();
    out.string = null;
    out.changingConfigurations = 0;
    out.density = 0;
    out.assetCookie = Math.max(found.cookie(), 1);
    return out.assetCookie;
  }

  /** The first of the indices counts the rest. */
  private boolean retrieve(Object parser, int[] wanted, int[] values, int[] indices) {
    List<Attribute> attributes = XmlBlocks.eventOf(parser).attributes();
    indices[0] = 0;
    for (int index = 0; index < wanted.length; index++) {
      Found found = new Found(UNDEFINED, -1, 0);
      for (Attribute attribute : attributes) {
        if (attribute.resourceId() == wanted[index]) found = resolve(
          new Found(attribute.value(), -1, 0)
        );
      }
      store(found, values, index);
      if (found.value().type() != TypedValue.TYPE_NULL) indices[++indices[0]] = index;
    }
    return true;
  }

  private static int storeAll(List<Found> items, int[] values) {
    for (int index = 0; index < items.size(); index++) store(items.get(index), values, index);
    return items.size();
  }

  private static void store(Found found, int[] values, int index) {
    int[] words = {
      found.value().type(),
      found.value().data(),
      found.cookie(),
      found.id(),
      0,
      0,
      0,
    };
    System.arraycopy(words, 0, values, index * STYLE_WORDS, STYLE_WORDS);
  }
}
