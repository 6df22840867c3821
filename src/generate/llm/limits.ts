/** The parameters of a request on which servers disagree. */
export interface Limits {
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
}

const SHORT_ANSWER = 1024;
/** A model that reasons spends the same allowance on that. */
const WITH_REASONING = 8192;
const LOOP = { tail: 60, repeats: 3 };

/** Ollama ignores `max_completion_tokens` in silence, so other servers get the old name first. */
export function firstLimits(baseUrl: string | undefined): Limits {
  return baseUrl
    ? { max_tokens: SHORT_ANSWER, temperature: 0 }
    : { max_completion_tokens: WITH_REASONING };
}

/** The limits without the parameter that a server's complaint names, if it names one. */
export function withoutRefused(limits: Limits, complaint: string): Limits | undefined {
  const { max_tokens, temperature, ...rest } = limits;
  if (max_tokens && /\bmax_tokens\b/.test(complaint)) {
    return { temperature, max_completion_tokens: max_tokens };
  }
  const isRefused = temperature !== undefined && /\btemperature\b/i.test(complaint);
  return isRefused ? { max_tokens, ...rest } : undefined;
}

/** Room for an answer that was cut off, unless it had the most already or only repeats itself. */
export function withMoreRoom(limits: Limits, answer: string): Limits | undefined {
  const key = limits.max_tokens ? 'max_tokens' : 'max_completion_tokens';
  const isLoop =
    answer.length > LOOP.tail && answer.split(answer.slice(-LOOP.tail)).length > LOOP.repeats;
  return limits[key] === SHORT_ANSWER && !isLoop ? { ...limits, [key]: WITH_REASONING } : undefined;
}
