import { DpcError } from '../common/errors.js';
import { groupBy } from '../common/group-by.js';
import { FRAMEWORK_JAR, SERVICES_JAR } from './layout.js';
import { mixed } from './properties.js';

/** For each main jar: a class that every whole one has, and one that came with each API level. */
const LANDMARKS: Record<string, { always: string; since: Record<number, string> }> = {
  [SERVICES_JAR]: {
    always: 'com.android.server.am.ActivityManagerService',
    since: {
      30: 'com.android.server.compat.PlatformCompat',
      31: 'com.android.server.pm.verify.domain.DomainVerificationService',
      33: 'com.android.server.pm.ComputerEngine',
      34: 'com.android.server.grammaticalinflection.GrammaticalInflectionService',
      35: 'com.android.server.SensitiveContentProtectionManagerService',
      36: 'com.android.server.security.advancedprotection.AdvancedProtectionService',
    },
  },
  [FRAMEWORK_JAR]: {
    always: 'android.app.ActivityThread',
    since: {
      30: 'android.app.compat.CompatChanges',
      31: 'android.content.AttributionSource',
      33: 'android.app.LocaleManager',
      34: 'android.app.GrammaticalInflectionManager',
      35: 'android.service.notification.ZenDeviceEffects',
      36: 'android.security.advancedprotection.AdvancedProtectionManager',
    },
  },
};
const DECIDING_JARS = [SERVICES_JAR, FRAMEWORK_JAR, 'system/framework/telephony-common.jar'];
/** Deeper packages are counted with the one at this depth, such as `com.android.server.pm`. */
const DEEPEST_PACKAGE = 4;

/** By jar, the names of its classes. */
export type Classes = Map<string, Set<string>>;

/** Refuses a jar that has no code, and one that is of another release. */
export function checkClasses(classes: Classes, apiLevel: number, source: string): void {
  for (const jar of DECIDING_JARS.filter((one) => classes.get(one)?.size === 0)) {
    throw new DpcError(
      'BUILD_STRIPPED',
      `${jar} of ${source} has no code: its dex was stripped when it was compiled ahead of time. ` +
        'Build with WITH_DEXPREOPT=false, or put the jar from before that step in its place.',
    );
  }
  for (const [jar, { always, since }] of Object.entries(LANDMARKS)) {
    const names = classes.get(jar);
    if (!names?.has(always)) continue;
    const level = Math.max(
      0,
      ...Object.keys(since)
        .map(Number)
        .filter((one) => names.has(since[one]!)),
    );
    const claim = `its build.prop says API ${apiLevel}, and ${jar}`;
    if (level > apiLevel) throw mixed(source, `${claim} has ${since[level]}, of API ${level}`);
    if (since[apiLevel] && level < apiLevel)
      throw mixed(source, `${claim} lacks ${since[apiLevel]}`);
  }
}

/** The stock classes that the build lacks: a whole package as `NAME.*`, and else how many. */
export function describeLacking(classes: Classes, stock: Set<string>): string[] {
  const own = new Set([...classes.values()].flatMap((names) => [...names]));
  const describe = (names: string[], depth: number): string[] => {
    const packages = groupBy(names, (name) =>
      name.split('.').slice(0, -1).slice(0, depth).join('.'),
    );
    return [...packages].flatMap(([name, members]) => {
      const lacking = members.filter((member) => !own.has(member));
      if (lacking.length === 0 || name === '') return [];
      const isLast = depth === DEEPEST_PACKAGE || name.split('.').length < depth;
      if (lacking.length === members.length && name.split('.').length === depth) return `${name}.*`;
      if (!isLast) return describe(members, depth + 1);
      return lacking.length === 1 ? lacking : `${lacking.length} classes of ${name}`;
    });
  };
  return describe([...stock].filter((name) => !name.includes('$')).sort(), 1);
}
