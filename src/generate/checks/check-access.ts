import { formatSignature, type Signature } from '../../model/names/signature.js';
import type { Sdk } from '../../sdk/api.js';
import { findOverload } from '../../sdk/resolve-call.js';
import { accessOf, isSelfTest } from '../access.js';
import type { CaseDetails, ProbeRequest } from '../request.js';
import { isNamed, signatureOf } from './check-call.js';
import type { Bytecode, ProbeBytecode } from './read-probe.js';
import { Rejection, requireUse } from './rejection.js';

const RIG_INTERFACES = /^dpc\.probe\.(Probe|Call|Session)$/;

/** All that the probe's classes use, beside the call itself, is public and declared. */
export function checkAccess(probe: ProbeBytecode, request: ProbeRequest): void {
  const methods = probe.methods.filter(({ steps }) => steps !== probe.call);
  const callees = methods
    .flatMap(({ steps }) => steps)
    .flatMap((step) => step.callee ?? step.handle ?? []);
  if (callees.some((callee) => isNamed(callee, request)))
    requireUse(request, 'earlier-call', request.call);
  for (const member of membersUsed({ ...probe, methods })) checkMember(member, request);
}

/** The methods and fields, not its own, that the code calls, refers to, reads or writes. */
export function membersUsed(code: Bytecode): Signature[] {
  return code.methods
    .flatMap(({ steps }) => steps)
    .flatMap(({ callee, handle, field }) => {
      const method = callee ?? handle;
      const member = method ? signatureOf(method) : field && fieldAsSignature(field);
      return member ? asInherited(member, code) : [];
    });
}

export function checkMember(
  member: Signature,
  request: Pick<CaseDetails, 'uses'> & { sdk: Sdk },
): void {
  const { sdk } = request;
  const { className, method } = member;
  if (RIG_INTERFACES.test(className) || className.endsWith('[]')) return;
  const name = `${className}#${method}`;
  if (className.startsWith('dpc.')) {
    throw new Rejection(`It must not use ${name}: of the rig, a probe has only its Session.`);
  }
  if (isSelfTest(member)) {
    throw new Rejection(
      `It must not test its own permissions or SDK level, as it does with ${name}. ` +
        'It makes the same call in every app, and Android decides.',
    );
  }
  // Bytecode names the class through which a member is reached, not the one that declares it.
  const declarer = findOverload(sdk, member)?.className ?? className;
  const access = accessOf(member) ?? accessOf({ ...member, className: declarer });
  if (access) requireUse(request, access, formatSignature(member));
  else if (isHidden(sdk, member)) requireUse(request, 'hidden-api', name);
}

function isHidden(sdk: Sdk, member: Signature): boolean {
  const type = sdk.findClass(member.className);
  const found = findOverload(sdk, member) ?? sdk.findField(member.className, member.method) ?? type;
  return !found || found.hidden !== undefined;
}

/** A member that is reached through one of the probe's classes may be any of its parents'. */
function asInherited(member: Signature, probe: Bytecode): Signature[] {
  const own = probe.classes.find(({ name }) => name === member.className);
  if (!own) return [member];
  const isDeclared =
    own.fields.some(({ name }) => name === member.method) ||
    own.methods.some(
      (method) =>
        formatSignature(signatureOf({ ...method, className: own.name })) ===
        formatSignature(member),
    );
  if (isDeclared) return [];
  return [own.superclass!, ...own.interfaces].flatMap((className) =>
    asInherited({ ...member, className }, probe),
  );
}

function fieldAsSignature({ className, name }: { className: string; name: string }): Signature {
  return { className, method: name, parameterTypes: [] };
}
