import type { ApiClass, ApiMethod, Sdk } from '../../sdk/api.js';
import { simpleName } from '../../sdk/type-names.js';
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
  plumbing: 10,
  /** An implementation of our own does nothing. */
  imitation: 12,
  /** The most that a plain getter on a system service costs. */
  directGetter: 4,
} as const;

/** Words that ask for the ordinary instance, and so narrow nothing. */
const NEUTRAL =
  /^(get|query|create|new|open|obtain|initialize|of|list|active|current|default|primary|instance)$/;

const PLUMBING_NAME = /(As|For)User|Internal|Mock|ForTest|Unchecked/;

/** Prefers `getActiveSubscriptionInfoList` to `getOpportunisticSubscriptions`. */
export function nameCost(method: ApiMethod, wanted: ApiClass): number {
  const expected = wordsOf(simpleName(wanted.name)).flatMap((word) => [word, `${word}s`]);
  const qualifiers = wordsOf(method.name.replace('LastKnown', '')).filter(
    (word) => !NEUTRAL.test(word) && !expected.includes(word),
  );
  return qualifiers.length * COST.qualifier;
}

/** Most hidden methods bear no mark. These names and parameters are seldom meant for apps. */
export function isPlumbing(sdk: Sdk, { name, parameters }: ApiMethod): boolean {
  return (
    PLUMBING_NAME.test(name) ||
    parameters.some(
      ({ type }) => /^android\.os\.(I?Binder|Parcel)$/.test(type) || sdk.systemServices.has(type),
    )
  );
}

/** An object's usual source is the context, or a class near its own. */
export function riskOf(supplier: ApiClass, wanted: ApiClass): number {
  const area = ({ name }: ApiClass): string => name.split('.', 2).join();
  const isUsual = supplier.name === 'android.content.Context' || area(supplier) === area(wanted);
  return isUsual ? 0 : COST.otherPackage;
}
