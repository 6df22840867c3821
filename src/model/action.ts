import { z } from 'zod';

const permissions = z.array(z.string().min(1)).min(1);
const values = z
  .record(z.string().min(1), z.union([z.string(), z.number()]))
  .refine((table) => Object.keys(table).length > 0, 'give at least one setting');

const verbs = z.strictObject({
  grant: permissions.optional().describe('The user grants these.'),
  revoke: permissions.optional().describe('The user takes these away.'),
  location: z.boolean().optional().describe("The user's location switch."),
  setting: z
    .partialRecord(z.enum(['secure', 'global', 'system']), values)
    .refine((tables) => Object.keys(tables).length > 0, 'give secure, global or system')
    .optional()
    .describe('Values of settings, by table.'),
  leave: z.literal(true).optional().describe('The user presses the Home key.'),
  restart: z.literal(true).optional().describe("The app's process ends, and starts again."),
});

export const actionSchema = verbs.refine((action) => Object.keys(action).length === 1, {
  message: `give exactly one of ${verbs.keyof().options.join(', ')}, and make a list of several`,
  when: (payload) => payload.issues.length === 0,
});

/** One thing that happens to an app or its device, before or after the judged call. */
export type Action = z.infer<typeof actionSchema>;

/** The permissions that an app holds once these actions are over. */
export function heldAfter(granted: string[], actions: Action[] = []): string[] {
  return actions.reduce(
    (held, { grant = [], revoke = [] }) =>
      [...new Set([...held, ...grant])].filter((name) => !revoke.includes(name)),
    granted,
  );
}
