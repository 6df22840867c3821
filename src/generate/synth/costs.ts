import { simpleName } from '../../model/names/type-names.js';
import type { ApiClass, ApiField, ApiMethod, Sdk } from '../../sdk/api.js';
import { knownApis } from '../../sdk/known-apis.js';
import { wordsOf } from '../java/source-text.js';

/** What each step of a recipe adds to its cost. Only their order of size matters. */
export const COST = {
  call: 2,
  argument: 1,
  /** The list may be empty. */
  element: 0.5,
  deprecated: 2,
  subtype: 3,
  /** The object may be of another subclass. */
  downcast: 6,
  /** Each word by which a method's name narrows what it gives. */
  qualifier: 3,
  /** A constant is often a placeholder, such as `EMPTY`. */
  constant: 5,
  /** Asking another object, which may refuse, for something that could be made. */
  borrowed: 4,
  /** Static helpers in other classes are mostly hidden ones. */
  foreignStatic: 8,
  otherPackage: 4,
  plumbing: 20,
  /** A class that no other class's methods mention is most often a hidden one. */
  obscure: 20,
  /** The most that is worth paying for the system's object where the probe's own would do. */
  detour: 28,
  /** An implementation of our own does nothing. */
  imitation: 12,
  /** A public field is more often hidden than a getter is. */
  field: 8,
  /** The callback may never come. */
  arrival: 10,
  callersThread: 8,
  /** An activity or a service that the system did not start. */
  unstarted: 60,
  /** Null, for want of a way to an argument. */
  missing: 40,
  component: 8,
  /** The most that a plain getter on a system service costs. */
  directGetter: 4,
} as const;

/** Words that ask for the ordinary instance, and so narrow nothing. */
const NEUTRAL =
  /^(get|query|create|new|open|obtain|initialize|of|list|active|current|default|primary|instance)$/;

const PLUMBING_NAME = /(As|For)User|Internal|Mock|ForTest|Unchecked|Xml|Parcel|Proto|Bundle$/;
const PLUMBING_CLASS = /(Utils?|Helper|Global|Controller)$/;

/** Prefers `getActiveSubscriptionInfoList` to `getOpportunisticSubscriptions`. */
export function nameCost(method: ApiMethod, wanted: ApiClass): number {
  if (knownApis().synthesizer.plainGetters.includes(method.name)) return 0;
  const expected = wordsOf(simpleName(wanted.name)).flatMap((word) => [word, `${word}s`]);
  const qualifiers = wordsOf(method.name).filter(
    (word) => !NEUTRAL.test(word) && !expected.includes(word),
  );
  return qualifiers.length * COST.qualifier;
}

export function isCallable({ hidden, isProtected }: ApiMethod | ApiField): boolean {
  return !hidden && !isProtected;
}

/** Most hidden methods bear no mark, so those that look seldom meant for apps cost more. */
export function doubtOf(sdk: Sdk, method: ApiMethod): number {
  const { className, name, parameters, deprecated } = method;
  const isPlumbing =
    PLUMBING_NAME.test(name) ||
    PLUMBING_CLASS.test(className) ||
    parameters.some(
      ({ name, type }) =>
        /^android\.os\.(I?Binder|Parcel)$/.test(type) ||
        /^(uid|displayId|native\w*|\w*[pP]tr)$/.test(name) ||
        sdk.systemServices.has(type),
    );
  return (isPlumbing ? COST.plumbing : 0) + (deprecated ? COST.deprecated : 0);
}

/** An object's usual source is the context, or a class near its own. */
export function riskOf(sdk: Sdk, supplier: ApiClass, wanted: ApiClass): number {
  const area = ({ name }: ApiClass): string => name.split('.', 2).join();
  const isUsual = supplier.name === 'android.content.Context' || area(supplier) === area(wanted);
  const isRelative = outermost(supplier) === outermost(wanted);
  const isKnown = isRelative || sdk.systemServices.has(supplier.name) || isMentioned(sdk, supplier);
  return (isUsual ? 0 : COST.otherPackage) + (isKnown ? 0 : COST.obscure);
}

function isMentioned(sdk: Sdk, type: ApiClass): boolean {
  const isOther = (other: ApiClass): boolean => outermost(other) !== outermost(type);
  return sdk.findSuppliers(type.name).some(isOther) || sdk.findTakers(type.name).some(isOther);
}

function outermost({ name }: ApiClass): string {
  return name.replace(/\$.*/, '');
}
