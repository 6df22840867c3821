package dpc.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import android.content.ContentValues;
import android.database.Cursor;
import android.graphics.BitmapFactory;
import android.location.LocationManager;
import android.net.Uri;
import android.os.Build;
import android.provider.ContactsContract.RawContacts;
import android.provider.MediaStore.Images;
import android.telephony.TelephonyManager;
import androidx.test.ext.junit.runners.AndroidJUnit4;
import dpc.driver.standin.FactoryAddress;
import dpc.driver.standin.StandInDevice;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Shadows;
import org.robolectric.shadows.ShadowBuild;
import org.robolectric.shadows.ShadowTelephonyManager;

@RunWith(AndroidJUnit4.class)
@SuppressWarnings("deprecation")
public final class SeedsTest {

  private final Device device = Cases.device();
  private final Undo undo = new Undo();

  public SeedsTest() {}

  @Test
  public void identifiersAreTheDevicesOwn() throws Exception {
    ShadowBuild.setSerial("R58M12ABCDE");
    telephony().setSimSerialNumber("8901260123456789012");
    telephony().setSubscriberId("310260123456789");
    telephony().setLine1Number("+16505550100");
    assertEquals("R58M12ABCDE", plant("serial"));
    assertEquals("8901260123456789012", plant("iccid"));
    assertEquals("310260123456789", plant("imsi"));
    assertEquals("+16505550100", plant("phone-number"));
    assertEquals(FactoryAddress.MAC, plant("factory-mac"));
  }

  @Test
  public void anIdentifierThatIsUnknownShortOrRefusedIsNoSeed() throws Exception {
    ShadowBuild.setSerial(Build.UNKNOWN);
    telephony().setLine1Number("12345");
    for (String name : Arrays.asList("serial", "phone-number", "imsi")) {
      assertNull(name, plant(name));
    }
    telephony().setSimSerialNumber("8901260123456789012");
    telephony().setReadPhoneStatePermission(false);
    assertNull(plant("iccid"));
  }

  @Test
  public void aSeedThatTheDriverDoesNotKnowIsAnError() {
    assertThrows(RigFailure.class, () -> plant("usb-serial"));
  }

  @Test
  public void aLocationIsPlantedAndRemoved() throws Exception {
    LocationManager manager = device.context.getSystemService(LocationManager.class);
    String latitude = plant("location");
    assertEquals(latitude, String.valueOf(manager.getLastKnownLocation("fused").getLatitude()));
    undo.close();
    assertThrows(IllegalArgumentException.class, () -> MockLocation.report(device));
  }

  @Test
  public void aLocationThatAndroidWouldIgnoreIsNoSeed() {
    StandInDevice.get().answer(
      "appops get --user 0 dpc.driver android:mock_location",
      "MOCK_LOCATION: deny\n"
    );
    assertThrows(RigFailure.class, () -> plant("location"));
  }

  @Test
  public void aContactIsPlantedAndNoOtherIsRemoved() throws Exception {
    assertPlantedAndRemoved("contact", RawContacts.CONTENT_URI, "display_name");
  }

  @Test
  public void aPictureIsPlantedAndNoOtherIsRemoved() throws Exception {
    assertPlantedAndRemoved("media", Images.Media.EXTERNAL_CONTENT_URI, "_display_name");
    File second = new File(device.context.getCacheDir(), "2");
    assertEquals(16, BitmapFactory.decodeFile(second.getPath()).getWidth());
  }

  @Test
  public void withoutItsProviderARowIsSkipped() {
    Shadows.shadowOf(device.context.getPackageManager()).removePackage("standin.media");
    Shadows.shadowOf(device.context.getPackageManager()).removePackage(
      "standin.com.android.contacts"
    );
    assertThrows(Skip.class, () -> plant("media"));
    assertThrows(Skip.class, () -> plant("contact"));
  }

  private void assertPlantedAndRemoved(String name, Uri table, String column) throws Exception {
    ContentValues users = new ContentValues();
    users.put(column, "the user's");
    device.context.getContentResolver().insert(table, users);
    String seed = plant(name);
    assertTrue(read(table, column).get(1).contains(seed));
    undo.close();
    assertEquals(Arrays.asList("the user's"), read(table, column));
  }

  private List<String> read(Uri table, String column) {
    List<String> values = new ArrayList<>();
    try (
      Cursor rows = device.context
        .getContentResolver()
        .query(table, new String[] { column }, null, null, "_id")
    ) {
      while (rows.moveToNext()) values.add(rows.getString(0));
    }
    return values;
  }

  private String plant(String name) throws Exception {
    Seeds seeds = new Seeds(device);
    seeds.plant(Arrays.asList(name), undo);
    return (String) seeds.values.opt(name);
  }

  private ShadowTelephonyManager telephony() {
    return Shadows.shadowOf(device.context.getSystemService(TelephonyManager.class));
  }
}
