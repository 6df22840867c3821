import type { SpecFile } from '../../files/spec-file.js';
import type { CompileRecord, Ontology, Relationship } from '../../model/spec/ontology.js';
import type { Change } from '../change.js';
import { pathOf } from '../context.js';
import { pair } from './folder.js';
import { compiledParts, hash } from './parts.js';

/** A section that no longer means what its spec says. */
export interface Drift {
  heading: string;
  /** Null for a new change. */
  spec: string | null;
  status: 'changed' | 'new' | 'gone';
  added: string[];
  removed: string[];
}

export interface Comparison {
  /** How many specs had a section to be compared with. */
  compared: number;
  drift: Drift[];
}

type Facts = Pick<Ontology, 'entities' | 'relationships'>;
type Copy = Pick<CompileRecord, 'lost' | 'spelled'>;

const NAMED = ['apis', 'permissions', 'attributes', 'exceptions', 'returns'] as const;

/** Compares facts and not text, so that markup, wording and a person's edits do not count. */
export function findDrift(changes: Change[], files: SpecFile[], release: number): Comparison {
  const pairings = pair(changes, files, release);
  const drift = pairings.flatMap(({ change, file }): Drift[] => {
    const { heading, cases } = change;
    if (file) {
      const { added, removed } = compare(file, change);
      const isSame = added.length + removed.length === 0;
      return isSame ? [] : [{ heading, spec: file.path, status: 'changed', added, removed }];
    }
    const added = cases.map(({ name }) => name);
    return added.length > 0 ? [{ heading, spec: null, status: 'new', added, removed: [] }] : [];
  });
  const paired = new Set(pairings.flatMap(({ file }) => file ?? []));
  const pages = new Set(changes.flatMap(({ url }) => (url ? pathOf(url) : [])));
  const gone = files
    .filter((file) => !paired.has(file) && file.data.ontology?.compiled)
    .filter(({ data }) => data.release === release && pages.has(pathOf(data.source?.url)))
    .map(({ data, path }): Drift => ({
      heading: data.title,
      spec: path,
      status: 'gone',
      added: [],
      removed: [],
    }));
  return { compared: paired.size + gone.length, drift: [...drift, ...gone] };
}

function compare({ data }: SpecFile, change: Change): Pick<Drift, 'added' | 'removed'> {
  const { compiled, entities, relationships } = data.ontology!;
  const base = compiledParts(data);
  // What compiles as it did last time has not drifted, even if a person has corrected it since.
  const before = <T>(path: string[], recorded: T, fresh: T): T =>
    base.get(hash(['ontology', ...path])) === hash(fresh) ? fresh : recorded;
  const kinds = NAMED.map(
    (kind) => [kind, before(['entities', kind], entities[kind], change.entities[kind])] as const,
  );
  const recorded = {
    entities: { ...entities, ...Object.fromEntries(kinds) },
    relationships: before(['relationships'], relationships, change.relationships),
  };
  const copies: Copy[] = [compiled ?? {}, change.copy];
  const lost = (what: 'links' | 'notes'): boolean =>
    copies.filter((copy) => copy.lost?.includes(what)).length === 1;
  const blur = {
    lost: (['links', 'notes'] as const).filter(lost),
    spelled: copies.flatMap(({ spelled = [] }) => spelled.map(withoutParameters)),
  };
  const [old, fresh] = [listFacts(recorded, blur), listFacts(change, blur)];
  return {
    added: [...fresh].filter((fact) => !old.has(fact)),
    removed: [...old].filter((fact) => !fresh.has(fact)),
  };
}

/** One line for each fact, less what only one of the two copies could have shown. */
function listFacts(
  { entities, relationships }: Facts,
  { lost, spelled }: Required<Copy>,
): Set<string> {
  // Only a link tells which overload a bare name means.
  const nameOf = (api: string): string =>
    lost.includes('links') && !spelled.includes(withoutParameters(api))
      ? withoutParameters(api)
      : api;
  const rules = relationships
    .filter(({ aside }) => !(aside && lost.includes('notes')))
    .flatMap((one) =>
      (one.payload.apis?.map(nameOf) ?? ['an app']).map((api) => `${api} ${describe(one)}`),
    );
  if (lost.length > 0) return new Set(rules);
  const ruled = new Set(relationships.flatMap(({ payload }) => payload.apis ?? []));
  const names = NAMED.flatMap((kind) =>
    entities[kind].map((one) => (typeof one === 'string' ? one : one.name)),
  );
  return new Set([
    ...rules,
    ...names.filter((name) => !ruled.has(name)).map((name) => `names ${name}`),
  ]);
}

function describe({ payload, validation }: Relationship): string {
  const spell = (values: object): string =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) =>
        value === true ? `(${key})` : `${key} ${[value].flat().sort().join(' or ')}`,
      )
      .sort()
      .join(', ');
  const condition = spell({ ...payload, apis: undefined });
  return condition ? `${spell(validation)} if ${condition}` : spell(validation);
}

function withoutParameters(api: string): string {
  return api.replace(/\(.*/, '');
}
