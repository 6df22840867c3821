import { fileURLToPath } from 'node:url';
import { buildRuntime, runTool } from '../../src/targets/host/runtime.js';

const WEAKENER = fileURLToPath(new URL('Weakener.java', import.meta.url));

export interface Weakening {
  /** The path of the android-all jar that has the method. */
  framework: string;
  /** `pkg.Class#method`, with `$` before a nested class. Every overload is changed. */
  method: string;
  /** Leave it out for a void method, which then does nothing. */
  returns?: boolean | number | string | null;
  /** The path of the overlay to write. */
  output: string;
}

/** Writes an overlay in which a method of the framework returns a constant, to plant a fault. */
export async function writeWeakenedOverlay(weakening: Weakening): Promise<void> {
  const { framework, method, returns, output } = weakening;
  const names = /^([\w.$]+)#([\w$]+)$/.exec(method)?.slice(1);
  const constant =
    typeof returns === 'string' ? `"${returns}` : `${returns === undefined ? 'void' : returns}`;
  const complaints = names
    ? await runTool(await buildRuntime(), WEAKENER, [framework, output, ...names, constant])
    : 'write it as pkg.Class#method';
  if (complaints !== undefined) throw new Error(`Cannot weaken ${method}: ${complaints}`);
}
