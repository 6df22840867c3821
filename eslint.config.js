import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** What each folder of `src` may import. Data flows one way. */
const IMPORTS = {
  model: [],
  toolchain: ['model'],
  sdk: ['model', 'toolchain'],
  compile: ['model', 'sdk'],
  generate: ['model', 'toolchain', 'sdk'],
  builds: ['model', 'toolchain'],
  targets: ['model', 'toolchain', 'sdk', 'builds'],
  judge: ['model'],
  handoff: ['model', 'targets'],
  gate: ['model', 'judge'],
  report: ['model'],
  run: ['model', 'sdk', 'generate', 'targets', 'judge'],
  verify: ['model', 'toolchain', 'sdk', 'generate', 'targets', 'judge', 'run'],
  stage: ['model', 'toolchain', 'sdk', 'compile', 'generate', 'targets', 'run', 'verify'],
  sweep: ['model', 'toolchain', 'generate', 'targets', 'judge', 'gate', 'run'],
  watch: ['model', 'report'],
  vitest: ['model', 'run', 'gate', 'report', 'sweep', 'watch'],
};

const folders = [...Object.keys(IMPORTS), 'cli'];

const boundaries = Object.entries(IMPORTS).map(([folder, allowed]) => {
  const forbidden = folders.filter((other) => other !== folder && !allowed.includes(other));
  const pattern = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: `src/${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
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
