/** The devices that `DPC_TARGET` names: none for every device, and undefined for the host. */
export function serialsOf(target: string): string[] | undefined {
  if (!target.startsWith('adb')) return undefined;
  return target
    .slice('adb:'.length)
    .split(',')
    .map((serial) => serial.trim())
    .filter(Boolean);
}

/** `DPC_TARGET` as a report may show it. A serial is one of a device's identifiers. */
export function publicNameOf(target: string): string {
  return serialsOf(target) ? 'adb' : target;
}
