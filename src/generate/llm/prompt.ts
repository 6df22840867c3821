import { sourceName } from '../../sdk/type-names.js';
import { typeText } from '../java/probe-code.js';
import { createRequest } from '../request.js';
import type { ProbeRequest } from '../request.js';
import type { Message } from './chat.js';

const ROLE = `You write a few Java statements that call one Android API. The last statement is the call.
Write no class, method, import, try block, assertion or explanation.
You have the variables context (a Context) and session.
session.executor() and session.handler() run callbacks. In each method of a callback, call session.record with its name and arguments.
Session.ACTION is a broadcast action, and Session.OTHER_PACKAGE is another app's package name.`;

/** Worked examples, from APIs that every supported release has. */
export const EXAMPLES = [
  {
    call: 'android.os.SystemClock#elapsedRealtime()',
    answer: 'SystemClock.elapsedRealtime();',
  },
  {
    call: 'android.net.ConnectivityManager#registerDefaultNetworkCallback(android.net.ConnectivityManager$NetworkCallback)',
    answer: `ConnectivityManager manager = context.getSystemService(ConnectivityManager.class);
ConnectivityManager.NetworkCallback callback = session.keep(new ConnectivityManager.NetworkCallback() {
  public void onAvailable(Network network) {
    session.record("onAvailable", network);
  }
});
manager.registerDefaultNetworkCallback(callback);`,
  },
  {
    call: 'android.media.AudioManager#getStreamVolume(int)',
    answer: `AudioManager manager = context.getSystemService(AudioManager.class);
manager.getStreamVolume(AudioManager.STREAM_MUSIC);`,
  },
  {
    call: 'android.os.PowerManager#isInteractive()',
    answer: `PowerManager manager = context.getSystemService(PowerManager.class);
manager.isInteractive();`,
  },
];

export function openingMessages(request: ProbeRequest): Message[] {
  const examples = EXAMPLES.flatMap(({ call, answer }): Message[] => [
    { role: 'user', content: task(createRequest(request.sdk, call)) },
    { role: 'assistant', content: answer },
  ]);
  return [{ role: 'system', content: ROLE }, ...examples, { role: 'user', content: task(request) }];
}

export function repairMessage(request: ProbeRequest, problem: string): Message {
  return { role: 'user', content: `That is wrong. ${problem}\n\n${task(request)}` };
}

/** Small models copy more than they reason, so names are given as the answer should spell them. */
function task({ sdk, signature: { className }, method }: ProbeRequest): string {
  const parameters = method.parameters.map((one) => `${typeText(one)} ${one.name}`).join(', ');
  const owner = sourceName(className.slice(className.lastIndexOf('.') + 1));
  const head = `Class: ${sourceName(className)}\n`;
  if (method.name === '<init>') return `${head}Call new ${owner}(${parameters})`;
  const call = `${method.name}(${parameters})`;
  if (method.isStatic) return `${head}Call the static method ${owner}.${call}`;
  return sdk.systemServices.has(className)
    ? `${head}Get the system service ${owner}, then call manager.${call}`
    : `${head}Get an instance of ${owner}, then call its method ${call}`;
}
