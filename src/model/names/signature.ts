/** One overload. Types are Java's source names, with `$` before a nested class. */
export interface Signature {
  className: string;
  /** A method's name, or `<init>` for a constructor. */
  method: string;
  parameterTypes: string[];
}

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const CLASS = String.raw`${NAME}(?:\.${NAME})*`;
const TYPE = String.raw`${CLASS}(?:\[\])*`;
const SIGNATURE = new RegExp(
  String.raw`^(${CLASS})#(${NAME}|<init>)\(\s*(${TYPE}(?:\s*,\s*${TYPE})*)?\s*\)$`,
);

/** Reads `pkg.Class#method(full.Type,int)`; undefined if the text has another form. */
export function parseSignature(text: string): Signature | undefined {
  const [, className, method, parameters] = SIGNATURE.exec(text) ?? [];
  if (!className || !method) return undefined;
  return { className, method, parameterTypes: parameters?.split(/\s*,\s*/) ?? [] };
}

export function formatSignature({ className, method, parameterTypes }: Signature): string {
  return `${className}#${method}(${parameterTypes.join(',')})`;
}
