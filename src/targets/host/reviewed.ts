import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { digestOf } from '../../common/digest.js';
import { readYamlFile } from '../../files/yaml-file.js';
import type { DigestedFile } from '../../model/result/build.js';
import { PACKAGE_ROOT } from '../../toolchain/harness.js';
import { type Review, reviewSchema, type TraceEvent } from './protocol.js';

const FILE = join(PACKAGE_ROOT, 'android-harness/host/reviewed.yaml');

const groups = z.array(
  z.strictObject({
    review: reviewSchema,
    reason: z.string().trim().min(1),
    methods: z.record(z.string(), z.string()).default({}),
    names: z.array(z.string()).default([]),
  }),
);

type Reviews = Map<string, Review>;

/** A project's reviews of the defaults that its own code reaches. */
export interface OwnReviews {
  file: DigestedFile;
  reviews: Reviews;
}

let shipped: Reviews | undefined;

/** How a substitute in a trace was judged; undefined if nobody has looked at it. */
export function reviewOf({
  name,
  ownReview,
}: Pick<TraceEvent, 'name' | 'ownReview'>): Review | undefined {
  shipped ??= reviewsIn(groups.parse(parse(readFileSync(FILE, 'utf8'))));
  return ownReview ?? lookUp(shipped, name);
}

export async function readOwnReviews(path: string): Promise<OwnReviews> {
  const { data, text } = await readYamlFile(path, {
    noun: 'list of reviews',
    code: 'REVIEWED_INVALID',
    versionKey: 'dpc-reviewed',
    version: 1,
    schema: z.strictObject({ 'dpc-reviewed': z.literal(1), reviews: groups }),
  });
  return { file: { path, digest: digestOf(text) }, reviews: reviewsIn(data.reviews) };
}

/**
 * For `JSON.parse`: gives each substitute in a message its review by the project. A project may
 * say that a default decides, and may not otherwise overrule the host's review of it.
 */
export function withOwnReviews({ reviews }: OwnReviews): (key: string, value: unknown) => unknown {
  return (_, value) => {
    const { kind = '', name } = Object(value) as Partial<TraceEvent>;
    if (!name || !['SCRIPTED', 'DEFAULT', 'ABSENT'].includes(kind)) return value;
    const ownReview = lookUp(reviews, name);
    const counts = ownReview === 'decides' || (ownReview && !reviewOf({ name }));
    return counts ? { ...(value as TraceEvent), ownReview } : value;
  };
}

function lookUp(reviews: Reviews, name: string): Review | undefined {
  return reviews.get(name) ?? reviews.get(name.replace(/#.*/, '#*'));
}

function reviewsIn(written: z.infer<typeof groups>): Reviews {
  const entries = written.flatMap((group) => {
    const methods = Object.entries(group.methods).flatMap(([owner, members]) =>
      members.split(/\s+/).map((member) => `${owner}#${member}`),
    );
    return [...methods, ...group.names].map((name) => [name, group.review] as const);
  });
  return new Map(entries);
}
