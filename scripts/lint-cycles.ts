// Fails if files of the source import each other in a circle, even for types alone.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const visited = new Set<string>();
for (const file of globSync('src/**/*.ts')) visit(join(file), []);

function visit(file: string, importers: string[]): void {
  if (importers.includes(file)) {
    const circle = [...importers.slice(importers.indexOf(file)), file];
    console.error(`These files import each other in a circle:\n  ${circle.join('\n  ')}`);
    process.exitCode = 1;
  }
  if (visited.has(file)) return;
  visited.add(file);
  for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
    if (!fileName.startsWith('.')) continue;
    visit(join(dirname(file), fileName.replace(/\.js$/, '.ts')), [...importers, file]);
  }
}
