export type { CaseResult, Results } from './model/result/results.js';
export type { Verdict } from './model/result/verdict.js';
export type { DpcOptions } from './run/settings.js';
export { dpc, dpc as default } from './vitest/plugin.js';
