export type { CaseResult, Results } from './model/results.js';
export type { Verdict } from './model/verdict.js';
export type { DpcOptions } from './run/settings.js';
export { dpc, dpc as default } from './vitest/plugin.js';
