import { STEPS_PACKAGE } from '../../files/steps-file.js';
import { formatSignature, type Signature } from '../../model/names/signature.js';
import { fetchFramework } from '../../sdk/releases.js';
import { cached, cacheKey } from '../../toolchain/cache.js';
import { accessOf } from '../access.js';
import { checkMember, membersUsed } from '../checks/check-access.js';
import { checkNothingSwallowed } from '../checks/check-exceptions.js';
import { CHECKS_VERSION } from '../checks/probe-checker.js';
import { readClasses, readMethods, type Bytecode } from '../checks/read-probe.js';
import { Rejection, requireUse } from '../checks/rejection.js';
import type { WarmCompiler } from '../java/warm-compiler.js';
import { stepsClassPath } from './class-path.js';
import { PHASES, type StepsRequest } from './request.js';

const SCREEN_TOOLS = /^(androidx\.test\.(espresso|uiautomator)\.|org\.hamcrest\.|dpc\.driver\.R\$)/;
/** Steps run with the driver's powers, so they get no other way into Android than the screen. */
const PLAIN = /^(java\.|android\.(os\.SystemClock|graphics\.(Point|Rect))$)/;
const ASSERTION = /^java\.lang\.AssertionError#|\.assertion\.|#(check|assertThat)\(/;

/** Compiles and checks a case's steps, and gives the problem if there is one. Passes are cached. */
export async function checkSteps(
  request: StepsRequest,
  source: string,
  compiler: WarmCompiler,
): Promise<string | undefined> {
  const { sdk, class: name, uses = [], before = '', after = '' } = request;
  const key = cacheKey(
    CHECKS_VERSION,
    sdk.release.jar.sha256,
    name,
    before,
    after,
    ...uses,
    source,
  );
  try {
    await cached(`probes/steps-${key}`, async (output) => {
      const classPath = [await fetchFramework(sdk.release), ...(await stepsClassPath())];
      const errors = await compiler.compile({ classPath, output, name, source });
      if (errors) throw new Rejection(`It does not compile.\n${errors}`);
      const classes = await readClasses(output);
      const code = { classes, methods: [...readMethods(classes).values()] };
      checkNothingSwallowed(code);
      for (const member of membersUsed(code)) checkStep(member, request);
      checkPhases(code, request);
    });
    return undefined;
  } catch (error) {
    if (error instanceof Rejection) return error.message;
    throw error;
  }
}

function checkStep(member: Signature, { sdk, uses = [] }: StepsRequest): void {
  const text = formatSignature(member);
  if (ASSERTION.test(text)) {
    throw new Rejection(`It must assert nothing, as it does with ${text}. The spec does that.`);
  }
  if (PLAIN.test(member.className)) return checkMember(member, { sdk, uses });
  if (!SCREEN_TOOLS.test(member.className)) {
    throw new Rejection(`It must use only Espresso and UiAutomator, and not ${text}.`);
  }
  const access = accessOf(member);
  if (access) requireUse({ uses }, access, text);
}

function checkPhases({ methods }: Bytecode, request: StepsRequest): void {
  for (const phase of PHASES) {
    const method = methods.find(
      ({ className, name }) => className === `${STEPS_PACKAGE}.${request.class}` && name === phase,
    );
    const uses = (tool: string): boolean =>
      method?.steps.some(({ callee }) => callee?.className.startsWith(tool)) ?? false;
    if (uses('androidx.test.') !== Boolean(request[phase])) {
      const fault = request[phase] ? 'does nothing on the screen' : 'is not in the spec';
      throw new Rejection(`The part "${phase}" ${fault}.`);
    }
    if (phase === 'after' && uses('androidx.test.espresso.')) {
      throw new Rejection('Espresso cannot reach other apps, so "after" must use UiAutomator.');
    }
  }
}
