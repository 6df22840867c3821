/** Every level, and every rule on each. It takes a few minutes, so only CI asks for it. */
export const THOROUGH = Boolean(process.env.DPC_TEST_ALL_LEVELS);
export const ALL_LEVELS = [29, 30, 31, 33, 34, 35, 36];
