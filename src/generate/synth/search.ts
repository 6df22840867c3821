import { formatSignature } from '../../model/names/signature.js';
import { sourceName } from '../../model/names/type-names.js';
import type { ApiClass, ApiMethod, ApiParameter, Sdk } from '../../sdk/api.js';
import { isAidl, isCallback } from '../../sdk/callbacks.js';
import { parameterTypesOf } from '../../sdk/resolve-call.js';
import { accessOf, isSelfTest } from '../access.js';
import { typeText, variableName, type ProbeCode } from '../java/probe-code.js';
import type { ProbeRequest } from '../request.js';
import { waysToAwait } from './arrival.js';
import { collectionOf, elementOf } from './collections.js';
import { COST, doubtOf } from './costs.js';
import type { Finder, Kind } from './finder.js';
import { knownValue, lentObject } from './known-values.js';
import { literalFor } from './literals.js';
import { cheapest, expression, type Need, type Recipe } from './recipe.js';
import { canSubclass, recording, subclassBody, type Reaction } from './subclass.js';
import { downcast, waysToGet } from './ways-to-get.js';
import { waysToMake } from './ways-to-make.js';

/** How many calls may lie between the context and a value. */
const DEPTH = { narrow: 3, wide: 5 };

/**
 * Searches the API index, by type, for the cheapest way from a `Context` to a value. A wide search
 * goes deeper, takes methods of any name, and passes null for what it has no way to.
 */
export class Search implements Finder {
  readonly sdk: Sdk;
  readonly #maxDepth: number;
  readonly #found = new Map<string, Recipe | undefined>();

  constructor(
    readonly request: ProbeRequest,
    readonly isWide = false,
  ) {
    this.sdk = request.sdk;
    this.#maxDepth = isWide ? DEPTH.wide : DEPTH.narrow;
  }

  /** An argument of the call under test. */
  argument(parameter: ApiParameter): Recipe | undefined {
    const need = { ...parameter, sdk: this.sdk, method: this.request.method };
    const type = isAidl(this.sdk, need.type) ? `${need.type}$Stub` : need.type;
    const recorder =
      isCallback(this.sdk, need.type) &&
      this.subclass({ ...need, type }, this.#maxDepth, recording);
    return recorder || this.#value(need, this.#maxDepth);
  }

  object(name: string, kind: Kind, depth = this.#maxDepth): Recipe | undefined {
    const lent = lentObject(this.request, name);
    if (lent) return lent;
    const type = this.sdk.findClass(name);
    if (!type || type.hidden || depth === 0) return undefined;
    const key = `${name} ${kind} ${depth}`;
    if (!this.#found.has(key)) {
      // A way that needs its own result is no way.
      this.#found.set(key, undefined);
      this.#found.set(key, this.#cheapestWay(type, kind, depth));
    }
    return this.#found.get(key);
  }

  mayCall(method: ApiMethod): boolean {
    const { request } = this;
    const parameterTypes = parameterTypesOf(method);
    const member = { className: method.className, method: method.name, parameterTypes };
    const access = accessOf(member);
    const isUnderTest =
      formatSignature({ ...member, className: request.signature.className }) === request.call &&
      (method.name !== '<init>' || method === request.method);
    return !isUnderTest && !isSelfTest(member) && (!access || request.uses.includes(access));
  }

  callee(owner: ApiClass, method: ApiMethod, kind: Kind, depth: number): Recipe | undefined {
    if (method.isStatic) return expression(`${sourceName(owner.name)}.${method.name}`);
    const receiver = this.object(owner.name, kind, depth);
    const variable = { name: variableName(owner.name), type: owner.name };
    return (
      receiver && {
        cost: receiver.cost,
        write: (code) => `${code.declare(variable, receiver.write(code))}.${method.name}`,
      }
    );
  }

  call(
    callee: Recipe,
    method: ApiMethod,
    depth: number,
    given: Record<string, Recipe> = {},
  ): Recipe | undefined {
    if (!this.mayCall(method)) return undefined;
    const args: Recipe[] = [];
    for (const parameter of method.parameters) {
      const value =
        (Object.hasOwn(given, parameter.name) ? given[parameter.name] : undefined) ??
        this.#value({ ...parameter, sdk: this.sdk, method }, depth) ??
        (this.isWide ? expression('null', COST.missing) : undefined);
      if (!value) return undefined;
      args.push({ cost: value.cost, write: (code) => operand(code, parameter, value) });
    }
    const own = COST.call + doubtOf(this.sdk, method);
    return {
      cost: args.reduce((sum, { cost }) => sum + cost + COST.argument, callee.cost + own),
      write: (code) => `${callee.write(code)}(${args.map((arg) => arg.write(code)).join(', ')})`,
    };
  }

  subclass(need: Need, depth: number, reaction?: Reaction): Recipe | undefined {
    const type = this.sdk.findClass(need.type)!;
    if (!canSubclass(this.request, type)) return undefined;
    const callee = expression(`new ${typeText(need)}`);
    const creation =
      type.kind === 'interface'
        ? expression(`new ${typeText(need)}()`, COST.call)
        : cheapest(
            type.methods
              .filter((method) => method.name === '<init>' && !method.hidden)
              .map((method) => (depth > 0 ? this.call(callee, method, depth - 1) : undefined)),
          );
    return (
      creation && {
        cost: creation.cost + COST.call,
        write: (code) => {
          const instance = `${creation.write(code)} ${subclassBody(need, reaction)}`;
          return reaction ? `session.keep(${instance})` : instance;
        },
      }
    );
  }

  #value(need: Need, depth: number): Recipe | undefined {
    const literal = literalFor(need);
    if (literal) return expression(literal);
    const element = elementOf(need);
    if (element) return collectionOf(need, element, this.#value(element, depth));
    const known = knownValue(need, this.request);
    if (known) return known;
    const isGeneric =
      need.genericType?.arguments && this.sdk.findClass(need.type)?.kind !== 'class';
    const own = (isGeneric || isCallback(this.sdk, need.type)) && this.subclass(need, depth);
    return own || this.object(need.type, 'made', depth);
  }

  #cheapestWay(type: ApiClass, kind: Kind, depth: number): Recipe | undefined {
    const made = kind === 'made' ? waysToMake(this, type, depth - 1) : [];
    const direct = cheapest([...made, ...waysToGet(this, { type, kind, depth: depth - 1 })]);
    if (direct && direct.cost < COST.arrival) return direct;
    const awaited = type.name.startsWith('android.')
      ? waysToAwait(this, { type, kind, depth: depth - 1 })
      : [];
    return cheapest([direct, ...awaited]) ?? downcast(this, { type, kind, depth });
  }
}

/** Numbers and strings are written in place; an object reads better with a name. */
function operand(code: ProbeCode, parameter: ApiParameter, value: Recipe): string {
  const text = value.write(code);
  const isPlain = /^([a-z]+|java\.lang\.String)$/.test(parameter.type);
  return isPlain ? text : code.declare(parameter, text);
}
