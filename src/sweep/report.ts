import { groupBy } from '../common/group-by.js';
import type { ServiceCoverage } from './coverage.js';
import { titleOf, type Finding } from './findings.js';
import type { Sweep } from './sweep.js';

/** For a terminal. The reason for each untested method is left to the JSON. */
export function describeSweep({ build, services, findings, switches }: Sweep): string {
  const standing = (wanted: Finding['standing']): Finding[] =>
    findings.filter((finding) => finding.standing === wanted);
  const total = (key: 'methods' | 'called' | 'answered'): number =>
    services.reduce((sum, service) => sum + service[key], 0);
  return [
    ...table(services),
    ...(build.services ?? []).flatMap((one) =>
      one.untested ? `Not swept: ${one.class}: ${one.untested}` : [],
    ),
    ...section('Inherited from the stock jar', standing('inherited')),
    ...section('Accepted by the baseline', standing('known')),
    ...section('Switches, off in this build', switches),
    ...section('New', standing('new')),
    '',
    `${build.target} (${build.fingerprint}): ${standing('new').length} new, ` +
      `${standing('inherited').length} inherited, ${standing('known').length} accepted, ` +
      `${switches.length} behind a switch.`,
    `Real code answered ${total('answered')} of ${total('methods')} methods. The rest are ` +
      'untested, and --json says why.',
  ].join('\n');
}

function table(services: ServiceCoverage[]): string[] {
  const width = Math.max(...services.map(({ name }) => name.length), 'Service'.length);
  const row = (name: string, ...cells: (string | number)[]): string =>
    name.padEnd(width) + cells.map((cell) => String(cell).padStart(10)).join('');
  return [
    row('Service', 'Methods', 'Called', 'Answered', 'Untested'),
    ...services.map(({ name, methods, called, answered }) =>
      row(name, methods, called, answered, methods - answered),
    ),
  ];
}

function section(title: string, findings: Finding[]): string[] {
  if (findings.length === 0) return [];
  const groups = [...groupBy(findings, ({ cause }) => cause)].flatMap(([cause, some]) => [
    `  ${cause}`,
    ...some.flatMap((finding) => [
      `    ${titleOf(finding)}${finding.value === undefined ? '' : ` to ${finding.value}`}`,
      `      seen by an app ${finding.observers.join('; ')}`,
      `      ${finding.evidence.replaceAll('\n', ' ')}`,
      ...(finding.spec ? [`      spec: ${finding.spec}`] : []),
      ...(finding.unwritten ? [`      not written, since ${finding.unwritten}`] : []),
    ]),
  ]);
  return ['', `${title}:`, ...groups];
}
