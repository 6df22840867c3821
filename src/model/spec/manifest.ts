import { z } from 'zod';
import { literalSchema } from './literal.js';

const xmlName = z
  .string()
  .regex(/^(android:)?[A-Za-z][\w-]*$/, 'write an XML name, such as queries or android:exported');
const attributes = z.record(xmlName, literalSchema);
export type Attributes = z.infer<typeof attributes>;

export interface ManifestElement {
  tag: string;
  attributes?: Attributes;
  children?: ManifestElement[];
}

const element: z.ZodType<ManifestElement> = z.strictObject({
  tag: xmlName,
  attributes: attributes.optional(),
  get children() {
    return z.array(element).optional();
  },
});

export const manifestSchema = z.strictObject({
  attributes: attributes.optional().describe('Attributes of <manifest>.'),
  elements: z.array(element).optional().describe('Children of <manifest>, such as <queries>.'),
  application: attributes.optional().describe('Attributes of <application>.'),
  components: z.array(element).optional().describe('Children of <application>.'),
  permissions: z
    .record(z.string(), attributes)
    .optional()
    .describe('Attributes of <uses-permission>, by permission.'),
});
export type Manifest = z.infer<typeof manifestSchema>;
