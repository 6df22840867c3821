const PLATFORM = 'android.permission.';

/** Specs may leave `android.permission.` off a permission's name. */
export function fullPermissionName(name: string): string {
  return name.includes('.') ? name : PLATFORM + name;
}

export function shortPermissionName(name: string): string {
  const rest = name.slice(PLATFORM.length);
  return name.startsWith(PLATFORM) && !rest.includes('.') ? rest : name;
}
