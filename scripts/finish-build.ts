// Adds to dist what the compiler does not: the command's mode, data, and the schemas for editors.
import { chmod, copyFile, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { baselineSchema } from '../src/gate/baseline-file.js';
import { specSchema } from '../src/model/spec/spec.js';
import { sweepSchema } from '../src/sweep/sweep-file.js';
import { watchSchema } from '../src/watch/schema.js';

const SCHEMAS = {
  spec: specSchema,
  baseline: baselineSchema,
  watch: watchSchema,
  sweep: sweepSchema,
};

await chmod('dist/cli/main.js', 0o755);
await copyFile('src/sdk/known-apis.yaml', 'dist/sdk/known-apis.yaml');
for (const [name, schema] of Object.entries(SCHEMAS)) {
  // Draft 7 is the newest that every YAML language server reads.
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  await writeFile(`dist/${name}.schema.json`, JSON.stringify(json, null, 2));
}
