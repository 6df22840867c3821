import type { Generator } from '../generator.js';
import type { Chat, Message } from './chat.js';
import { findMisfit, frameAnswer } from './frame-answer.js';
import { openingMessages, taskFor } from './prompt.js';

/** The first answer, and two repairs. */
const MAX_ATTEMPTS = 3;
const MAX_PROBLEM_LENGTH = 1200;

/** Has a model write probes. */
export function createModelGenerator(chat: Chat): Generator {
  return {
    origin: { maker: 'llm', model: chat.model },
    async *drafts(request) {
      const { text, classes } = taskFor(request);
      const frame = (answer: string): string => frameAnswer(request, answer, classes);
      yield* converse(chat, openingMessages(request), text, frame, findMisfit);
    },
  };
}

/** Yields the model's answer, framed, and sends back the problem with which it is resumed. */
export async function* converse(
  chat: Chat,
  opening: Message[],
  task: string,
  frame: (answer: string) => string,
  explain?: (answer: string) => string | undefined,
): AsyncGenerator<string, void, string> {
  const messages: Message[] = [...opening, { role: 'user', content: task }];
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const answer = await chat.ask(messages);
    const found = yield frame(answer);
    const problem = explain?.(answer) ?? found;
    messages.push(
      { role: 'assistant', content: answer },
      {
        role: 'user',
        content: `That is wrong. ${problem.slice(0, MAX_PROBLEM_LENGTH)}\n\n${task}`,
      },
    );
  }
}
