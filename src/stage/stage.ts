import { NO_METHOD } from '../compile/cases/cases.js';
import type { Change, Source } from '../compile/change.js';
import type { Compilation } from '../compile/compile.js';
import type { Platform } from '../compile/platform.js';
import { propose, type Proposal } from '../compile/proposals/propose.js';
import { hash } from '../compile/specs/parts.js';
import type { Case } from '../model/spec/spec.js';
import { showProgress } from '../toolchain/progress.js';
import { settle, tryCase, type Finding } from './experiment.js';
import type { Lab } from './lab.js';

/** A case that was tried, and what came of it. */
export interface Attempt {
  source: Source;
  /** Who made the case: the compiler's rules, the search for a set-up, or a model. */
  by: 'rules' | 'search' | 'model';
  written: Case;
  finding: Finding;
}

/**
 * Tries the compiled cases on the host and takes out those that pass without testing their change.
 * Then it adds the cases for which it finds a set-up. It changes the compilation's changes.
 */
export async function stageChanges(
  { changes, sources }: Compilation,
  platform: Platform,
  lab: Lab,
): Promise<Attempt[]> {
  const { version } = platform;
  const attempts: Attempt[] = [];
  for (const source of sources) attempts.push(...(await tryCompiled(source, version, lab)));
  const proposals = propose(sources, platform);
  showProgress(`trying ${proposals.length} readings of the pages on the host`);
  for (const proposal of proposals) attempts.push(await search(proposal, version, lab));
  await settle(lab, version, attempts);

  for (const { by, written, finding } of attempts) {
    if (by === 'rules' && finding.kind === 'idle') remove(written, finding.reason, changes);
  }
  return attempts.filter((attempt) => attempt.by === 'rules' || adopt(attempt));
}

export function addCase({ change, guide }: Source, written: Case): void {
  for (const one of guide ? [change, guide] : [change]) {
    if (!one.cases.some(({ name }) => name === written.name)) one.cases = [...one.cases, written];
    one.omissions = one.omissions.flatMap(({ reason, apis }) => {
      const left = apis.filter((call) => call !== written.call);
      const isAnswered = reason.startsWith(NO_METHOD) || (apis.length > 0 && left.length === 0);
      return isAnswered ? [] : { reason, apis: left };
    });
  }
}

/** A case for the older side of a target SDK passes before the change too, as it should. */
async function tryCompiled(source: Source, release: number, lab: Lab): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const written of source.change.cases) {
    if (written.expect.absent || (written.expect.allowed && written.effect !== 'toast')) continue;
    const finding = await tryCase(lab, release, { written, isNew: true, isAtBoundary: false });
    attempts.push({ source, by: 'rules', written, finding });
  }
  return attempts;
}

/** A red set-up ends the search, which must never go on until a broken promise looks kept. */
async function search({ source, setUps }: Proposal, release: number, lab: Lab): Promise<Attempt> {
  let attempt: Attempt | undefined;
  for (const setUp of setUps) {
    const finding = await tryCase(lab, release, setUp);
    attempt = { source, by: 'search', written: setUp.written, finding };
    if (finding.kind !== 'unsound' && finding.kind !== 'idle') break;
  }
  return attempt!;
}

/** Adds a proven case, unless another sentence has led to the same app. Says whether it is news. */
function adopt({ source, written, finding }: Attempt): boolean {
  if (finding.kind !== 'proven') return true;
  const trialOf = ({ call, app }: Case): string => hash([call, app]);
  if (source.change.cases.some((one) => trialOf(one) === trialOf(written))) return false;
  const { name, origin, ...rest } = written;
  addCase(source, { name, origin, proof: finding.proof, ...rest });
  return true;
}

function remove(written: Case, why: string, changes: Change[]): void {
  const reason = `a case was left out, because ${why}`;
  for (const change of changes) {
    const kept = change.cases.filter((one) => hash(one) !== hash(written));
    if (kept.length === change.cases.length) continue;
    change.cases = kept;
    const omission = change.omissions.find((one) => one.reason === reason);
    if (!omission) change.omissions.push({ reason, apis: [written.call] });
    else if (!omission.apis.includes(written.call)) omission.apis.push(written.call);
  }
}
