import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../../toolchain/harness.js';

const FILE = join(PACKAGE_ROOT, 'android-harness/host/reviewed.yaml');

const review = z.enum(['plumbing', 'incidental', 'beside-the-call', 'decides', 'withdraws']);
export type Review = z.infer<typeof review>;

const groups = z.array(
  z.strictObject({
    review,
    reason: z.string().min(1),
    methods: z.record(z.string(), z.string()).default({}),
    names: z.array(z.string()).default([]),
  }),
);

let reviews: Map<string, Review> | undefined;

/** How a substitute in a trace was judged; undefined if nobody has looked at it. */
export function reviewOf(name: string): Review | undefined {
  reviews ??= readReviews();
  return reviews.get(name) ?? reviews.get(name.replace(/#.*/, '#*'));
}

function readReviews(): Map<string, Review> {
  const entries = groups.parse(parse(readFileSync(FILE, 'utf8'))).flatMap((group) => {
    const methods = Object.entries(group.methods).flatMap(([owner, members]) =>
      members.split(/\s+/).map((member) => `${owner}#${member}`),
    );
    return [...methods, ...group.names].map((name) => [name, group.review] as const);
  });
  return new Map(entries);
}
