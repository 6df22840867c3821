import { distance } from 'fastest-levenshtein';

/** The prefix, and its slips. `VPC_` and `GRPC_` are other people's. */
const OURS = /^(DCP|PDC|DPCS|DP|DC)_|^DPC[_-]?/i;
/** What people add to the name of a variable that holds a path. */
const PATH_SUFFIX = /_(JARS?|PATHS?|FILES?|DIR)$/;

/** A message for each variable that is set, is not one of these, and was probably meant to be. */
export function nearMisses(env: NodeJS.ProcessEnv, known: string[]): string[] {
  const ours = known.filter((name) => OURS.test(name));
  return Object.keys(env).flatMap((name) => {
    if (!OURS.test(name) || known.includes(name)) return [];
    const rest = restOf(name);
    const mostEdits = /^DPC/i.test(name) ? 2 : 0;
    const meant =
      ours.find((one) => distance(rest, restOf(one)) <= mostEdits) ??
      ours.find((one) => rest.replace(PATH_SUFFIX, '') === restOf(one) && env[one] === undefined);
    return meant ? [`${name} is set, and means nothing to dpc. Did you mean ${meant}?`] : [];
  });
}

function restOf(name: string): string {
  return name.replace(OURS, '').toUpperCase();
}
