import { OTHERS_PREFIX } from '../names/other-package.js';
import {
  ADDED_USERS,
  isCall,
  verbOf,
  type Action,
  type AddedUser,
  type Verb,
} from '../spec/action.js';
import { APP, type App } from '../spec/app.js';
import { probeKeyOf, type Operands } from '../spec/call.js';
import { castOf } from '../spec/cast.js';
import type { ManifestElement } from '../spec/manifest.js';
import type { Trial } from './trial.js';

/** How often an app that insists makes its call again. */
const REPEATS = 2;

/** Android never finds an app unused that is not on the launcher. */
const LAUNCHER_ENTRY = withFilter('activity', 'dpc.probe.LaunchActivity', {
  action: 'android.intent.action.MAIN',
  category: 'android.intent.category.LAUNCHER',
});

/** The host supplies the resource, which asks for every policy. */
const ADMIN_RECEIVER: ManifestElement = {
  tag: 'receiver',
  attributes: {
    'android:name': 'android.app.admin.DeviceAdminReceiver',
    'android:permission': 'android.permission.BIND_DEVICE_ADMIN',
    'android:exported': true,
  },
  children: [
    {
      tag: 'meta-data',
      attributes: {
        'android:name': 'android.app.device_admin',
        'android:resource': '@xml/dpc_admin',
      },
    },
  ],
};

/** A trial as `dpc.script.Interpreter` runs it, on the host and on a device. */
export interface Script {
  /** The versions of each app, in the order in which they are installed. */
  versions: Record<string, App[]>;
  steps: Step[];
}

/** Each is about one app, by its name in the case. */
export type Step = { app: string } & (
  | { verb: 'user'; user: AddedUser }
  | { verb: 'install'; version: number }
  | ({ verb: 'permit' } & Pick<App, 'granted' | 'requested'>)
  | ({ verb: 'start' } & Pick<App, 'state'>)
  | ({ verb: 'check'; isDebuggable: boolean } & Checked)
  | ({ verb: 'prepare'; probe: string } & Operands)
  | { verb: 'ui'; when: Moment }
  | { verb: BareVerb }
  | ActionStep
);

type BareVerb = 'home' | 'idle' | 'judged' | 'offer' | 'observe' | 'recount';
type Moment = 'before' | 'after';
type Checked = Pick<App, 'granted' | 'requested' | 'targetSdk'>;

/** What the spec lists. The value of an update is its version, and that of a call its signature. */
export interface ActionStep extends Operands, Pick<Action, 'save'> {
  verb: 'action';
  action: Verb;
  value: unknown;
  when: Moment;
  probe?: string;
}

export interface Conduct extends Pick<Trial, 'app' | 'probe' | 'actionProbes' | 'insists'> {
  /** Whether the case has a class of steps on the screen. */
  hasSteps?: boolean;
  /** What the other apps have as their version's name. */
  mark?: string;
}

/** The one place that knows what the keys of a case mean in time. */
export function scriptOf(conduct: Conduct): Script {
  const { app, probe, insists, hasSteps } = conduct;
  const cast = castOf(app);
  const versions = Object.fromEntries(cast.map(([name, one]) => [name, firstVersionsOf(one)]));
  const own = (...verbs: BareVerb[]): Step[] => verbs.map((verb) => ({ verb, app: APP }));
  const ui = (when: Moment): Step[] => (hasSteps ? [{ verb: 'ui', app: APP, when }] : []);
  const actions = (name: string, one: App, when: Moment): Step[] =>
    (one[when] ?? []).map((action) => stepOf(action, name, when, versions, conduct));

  const steps: Step[] = [
    ...ADDED_USERS.filter((user) => cast.some(([, one]) => one.user === user)).map(
      (user): Step => ({ verb: 'user', app: APP, user }),
    ),
    ...cast.flatMap(([name]) => installing(name, versions[name]!)),
    ...ui('before'),
    ...own('home'),
    ...cast.flatMap(([name, one]) => [
      ...starting(name, one),
      ...(one.unused === 'before-call' ? [...own('idle'), ...starting(name, one, [])] : []),
      ...actions(name, one, 'before'),
    ]),
    { verb: 'prepare', app: APP, probe: probe.className, args: app.args, takes: app.takes },
    ...own('judged'),
    ...ui('after'),
    ...cast.toReversed().flatMap(([name, one]) => actions(name, one, 'after')),
    ...own('offer'),
    ...(insists ? own(...Array<'judged'>(REPEATS).fill('judged'), 'offer') : []),
    ...own('observe'),
    ...(app.unused === 'after-call' ? own('idle', 'recount') : []),
  ];
  const finished = cast.map(([name]): [string, App[]] => [
    name,
    versions[name]!.map((one, index, all) => asInstalled(name, one, index, all, steps, conduct)),
  ]);
  return { versions: Object.fromEntries(finished), steps };
}

/** The values of the steps that stand for this kind of action. */
export function valuesOf<V extends Verb>(steps: Step[], verb: V): NonNullable<Action[V]>[] {
  return steps.flatMap((step) =>
    step.verb === 'action' && step.action === verb ? [step.value as NonNullable<Action[V]>] : [],
  );
}

function firstVersionsOf(app: App): App[] {
  if (!app.updatedFrom) return [app];
  const { targetSdk = app.targetSdk, granted = [] } = app.updatedFrom;
  return [{ ...app, targetSdk, granted, requested: [], declared: [], manifest: {} }, app];
}

function installing(app: string, versions: App[]): Step[] {
  return versions.flatMap(({ granted, requested }, version): Step[] => [
    { verb: 'install', app, version },
    { verb: 'permit', app, granted, requested },
  ]);
}

/** What the app is to hold is checked, unless the case is about whether it still does. */
function starting(name: string, app: App, granted = app.granted): Step[] {
  const { state, requested, targetSdk, manifest } = app;
  const isDebuggable = String(manifest.application?.['android:debuggable']) === 'true';
  if (state === 'stopped') return [];
  return [
    { verb: 'start', app: name, state },
    { verb: 'check', app: name, granted, requested, targetSdk, isDebuggable },
  ];
}

/** An update adds to the versions. */
function stepOf(
  written: Action,
  owner: string,
  when: Moment,
  versions: Script['versions'],
  { actionProbes }: Conduct,
): Step {
  const action = verbOf(written);
  const step = { verb: 'action', app: written.by ?? owner, action, when } as const;
  if (isCall(written)) {
    const { call, args = {}, takes, save } = written;
    const probe = actionProbes![probeKeyOf(written)]!.className;
    return { ...step, value: call, probe, args, takes, save };
  }
  if (!written.update) return { ...step, value: written[action] };
  const own = versions[step.app]!;
  const last = own.at(-1)!;
  const declared = [...new Set([...last.declared, ...(written.update.declared ?? [])])];
  return { ...step, value: own.push({ ...last, ...written.update, declared }) - 1 };
}

/** A version, with what the script adds to its manifest. */
function asInstalled(
  name: string,
  app: App,
  index: number,
  all: App[],
  steps: Step[],
  { mark }: Conduct,
): App {
  const attributes = {
    ...(all.length > 1 && { 'android:versionCode': index + 1 }),
    ...app.manifest.attributes,
    ...(name !== APP && mark !== undefined && { 'android:versionName': mark }),
  };
  const own = steps.filter((step) => step.app === name);
  const receivers = valuesOf(own, 'broadcast').map((action) =>
    withFilter('receiver', 'dpc.probe.ProbeReceiver', { action }),
  );
  const components = [
    ...(app.manifest.components ?? []),
    ...receivers,
    ...(valuesOf(own, 'admin').length > 0 ? [ADMIN_RECEIVER] : []),
    ...(app.unused ? [LAUNCHER_ENTRY] : []),
  ];
  const manifest = { ...app.manifest, attributes, components };
  return {
    ...app,
    manifest,
    ...(name !== APP && { package: app.package ?? OTHERS_PREFIX + name }),
  };
}

function withFilter(tag: string, name: string, filter: Record<string, string>): ManifestElement {
  const named = (tag: string, name: string): ManifestElement => ({
    tag,
    attributes: { 'android:name': name },
  });
  const children = Object.entries(filter).map((entry) => named(...entry));
  return { ...named(tag, name), children: [{ tag: 'intent-filter', children }] };
}
