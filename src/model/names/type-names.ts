/** `Builder` for `android.app.Notification$Builder`. */
export function simpleName(type: string): string {
  return type.replace(/^.*[.$]/, '');
}

/** The name as Java source writes it, with a dot before a nested class. */
export function sourceName(type: string): string {
  return type.replaceAll('$', '.');
}
