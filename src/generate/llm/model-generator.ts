import type { Generator, ModelOptions } from '../generator.js';
import { createChat } from './chat.js';
import { frameAnswer } from './frame-answer.js';
import { openingMessages, repairMessage } from './prompt.js';

/** The first answer, and two repairs. */
const MAX_ATTEMPTS = 3;

/** Has a model write probes, through any server that speaks OpenAI's protocol. */
export function createModelGenerator(options: ModelOptions): Generator {
  const chat = createChat(options);
  return {
    origin: { maker: 'llm', model: options.name },
    async *drafts(request) {
      const messages = openingMessages(request);
      for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
        const answer = await chat(messages);
        const problem: string = yield frameAnswer(request, answer);
        messages.push({ role: 'assistant', content: answer }, repairMessage(request, problem));
      }
    },
  };
}
