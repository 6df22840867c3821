import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** What each folder of `src` may import, besides `common`. Data flows one way. */
const IMPORTS = {
  common: [],
  model: [],
  files: ['model'],
  toolchain: [],
  sdk: ['model', 'toolchain'],
  compile: ['model', 'files', 'sdk'],
  generate: ['model', 'files', 'toolchain', 'sdk'],
  builds: ['model', 'files', 'toolchain'],
  targets: ['model', 'files', 'toolchain', 'sdk', 'builds'],
  judge: ['model'],
  handoff: ['model', 'files', 'targets'],
  gate: ['model', 'files', 'judge'],
  report: ['model', 'files'],
  run: ['model', 'files', 'sdk', 'generate', 'targets', 'judge'],
  verify: ['model', 'files', 'toolchain', 'sdk', 'generate', 'targets', 'judge', 'run'],
  stage: ['model', 'files', 'toolchain', 'sdk', 'compile', 'generate', 'targets', 'run', 'verify'],
  sweep: ['model', 'files', 'toolchain', 'generate', 'targets', 'judge', 'gate', 'run'],
  permissions: [
    'model',
    'files',
    'toolchain',
    'sdk',
    'compile',
    'generate',
    'targets',
    'run',
    'stage',
  ],
  watch: ['model', 'files', 'report'],
  vitest: ['model', 'files', 'run', 'gate', 'report', 'sweep', 'watch'],
};

const folders = [...Object.keys(IMPORTS), 'cli'];

const boundaries = Object.entries(IMPORTS).map(([folder, named]) => {
  const allowed = ['common', ...named];
  const forbidden = folders.filter((other) => other !== folder && !allowed.includes(other));
  const pattern = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: `src/${folder} may import only: ${allowed.join(', ')}.`,
  };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
});

export default defineConfig(
  { ignores: ['dist', 'reports'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  boundaries,
);
