import { z } from 'zod';

/** What the compiler read in a section. Running a spec does not depend on it. */
export const ontologySchema = z.looseObject({});
export type Ontology = z.infer<typeof ontologySchema>;
