import type { ApiClass, ApiMethod, ApiParameter, GenericType, Sdk } from '../../sdk/api.js';
import { isCallback } from '../../sdk/callbacks.js';
import { sourceName } from '../../sdk/type-names.js';
import { typeText, variableName } from '../java/probe-code.js';
import type { ProbeCode } from '../java/probe-code.js';
import { COST, isPlumbing, nameCost, riskOf } from './costs.js';
import { collectionOf, elementOf, firstElementOf } from './collections.js';
import { knownValue } from './known-values.js';
import { literalFor } from './literals.js';
import { cheapest, expression, surcharged } from './recipe.js';
import type { Need, Recipe } from './recipe.js';
import { canSubclass, subclassBody } from './subclass.js';

/** How many calls may lie between the context and a value. */
const MAX_DEPTH = 3;
export const GETTER = /^(get|query|find|is|has)/;
const FACTORY = /^(get|query|find|create|new|open|obtain|acquire|init|build|edit|to[A-Z])/;

/** `made`: any valid object will do. `live`: it must hold the system's data, not the probe's. */
type Kind = 'made' | 'live';

/** Searches the API index, by type, for the cheapest way from a `Context` to a value. */
export class Search {
  private readonly found = new Map<string, Recipe | undefined>();

  constructor(private readonly sdk: Sdk) {}

  /** An argument of the call under test. It is null if the index has no way to one. */
  argument(parameter: ApiParameter, method: ApiMethod): Recipe {
    const need = { ...parameter, sdk: this.sdk, method };
    const isRecorded = isCallback(this.sdk, need.type) && this.subclass(need, MAX_DEPTH, true);
    return isRecorded || (this.value(need, MAX_DEPTH) ?? expression('null'));
  }

  private value(need: Need, depth: number): Recipe | undefined {
    const literal = literalFor(need);
    if (literal) return expression(literal);
    const element = elementOf(need);
    if (element) return collectionOf(need, element, this.value(element, depth));
    if (isCallback(this.sdk, need.type)) return this.subclass(need, depth, false);
    const isInterface = this.sdk.findClass(need.type)?.kind === 'interface';
    return (
      knownValue(need) ??
      cheapest([
        this.object(need.type, 'made', depth),
        isInterface ? surcharged(this.subclass(need, depth, false), COST.imitation) : undefined,
      ])
    );
  }

  object(name: string, kind: Kind, depth = MAX_DEPTH): Recipe | undefined {
    if (name === 'android.content.Context') return expression('context');
    if (this.sdk.systemServices.has(name)) {
      return expression(`context.getSystemService(${sourceName(name)}.class)`, COST.call);
    }
    const type = this.sdk.findClass(name);
    if (!type || type.hidden || depth === 0 || isComponent(this.sdk, type)) return undefined;
    const key = `${name} ${kind} ${depth}`;
    if (!this.found.has(key)) {
      const made = kind === 'made' ? this.waysToMake(type, depth - 1) : [];
      const direct = cheapest([...made, ...this.waysToGet(type, kind, depth - 1)]);
      this.found.set(key, direct ?? this.downcast(type, kind, depth));
    }
    return this.found.get(key);
  }

  private waysToMake(type: ApiClass, depth: number): (Recipe | undefined)[] {
    const constructors = type.kind === 'class' && !type.isInner ? type.methods : [];
    const constants = type.fields.filter(
      (field) => field.isStatic && field.type === type.name && !field.hidden && !field.isProtected,
    );
    return [
      this.built(type, depth),
      ...constructors
        .filter((method) => method.name === '<init>' && isCallable(method))
        .map((method) => this.call(expression(`new ${sourceName(type.name)}`), method, depth)),
      ...constants.map(({ name }) => expression(`${sourceName(type.name)}.${name}`, COST.constant)),
    ];
  }

  private built(type: ApiClass, depth: number): Recipe | undefined {
    const name = `${type.name}$Builder`;
    const build = this.sdk
      .findMethods(name, 'build')
      .find((method) => method.parameters.length === 0);
    const builder = build?.returnType === type.name && this.object(name, 'made', depth + 1);
    if (!builder) return undefined;
    // A request for nothing is invalid, so one thing is added to it.
    const adders = type.name.endsWith('Request') ? this.sdk.findClass(name)!.methods : [];
    const addition = cheapest(
      adders
        .filter((method) => method.name.startsWith('add') && method.returnType === name)
        .filter((method) => isCallable(method) && method.parameters[0]?.type.startsWith('android.'))
        .map((method) => this.call(expression(`\n  .${method.name}`), method, 0)),
    );
    return {
      // A class that has a builder seldom has a public constructor, whatever its bytecode says.
      cost: builder.cost - COST.call,
      write: (code) =>
        `${builder.write(code)}${addition ? `${addition.write(code)}\n  ` : ''}.build()`,
    };
  }

  /** As a `CellInfoGsm` comes from a list of `CellInfo`. */
  private downcast(type: ApiClass, kind: Kind, depth: number): Recipe | undefined {
    const parent = this.sdk.findClass(type.superclass ?? '');
    const isFamily =
      kind === 'live' && parent?.kind === 'abstract' && type.name.startsWith(parent.name);
    const source = isFamily ? this.object(parent.name, kind, depth) : undefined;
    return (
      source && {
        cost: source.cost + COST.downcast,
        write: (code) => `(${sourceName(type.name)}) ${source.write(code)}`,
      }
    );
  }

  private waysToGet(type: ApiClass, kind: Kind, depth: number): (Recipe | undefined)[] {
    return this.sdk.findSuppliers(type.name).flatMap((supplier) => {
      const risk = riskOf(supplier, type);
      const ways = supplier.methods
        .filter((method) => isCallable(method) && method.name !== '<init>')
        .map((method) => surcharged(this.result(type, supplier, method, kind, depth), risk));
      if (supplier.superclass !== type.name && !supplier.interfaces.includes(type.name))
        return ways;
      return [...ways, surcharged(this.object(supplier.name, kind, depth), COST.subtype + risk)];
    });
  }

  /** The value as a method's result, or as the first element of that. */
  private result(
    type: ApiClass,
    supplier: ApiClass,
    method: ApiMethod,
    kind: Kind,
    depth: number,
  ): Recipe | undefined {
    const returned: GenericType = method.genericReturnType ?? { name: method.returnType };
    const selector = returned.name === type.name ? '' : firstElementOf(returned, type.name);
    if (selector === undefined) return undefined;
    const isOwnFactory = method.isStatic && supplier === type;
    const verbs = kind === 'live' ? GETTER : FACTORY;
    if (!verbs.test(method.name) && !(isOwnFactory && kind === 'made')) return undefined;
    const callee = this.callee(supplier, method, kind, depth);
    const call = callee && this.call(callee, method, depth);
    if (!call) return undefined;
    const detour = kind === 'made' && !isOwnFactory ? COST.borrowed : 0;
    const foreign = method.isStatic && !isOwnFactory ? COST.foreignStatic : 0;
    return {
      cost: call.cost + nameCost(method, type) + detour + foreign + (selector ? COST.element : 0),
      write: (code) => call.write(code) + selector,
    };
  }

  private callee(
    owner: ApiClass,
    method: ApiMethod,
    kind: Kind,
    depth: number,
  ): Recipe | undefined {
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

  private subclass(need: Need, depth: number, records: boolean): Recipe | undefined {
    const type = this.sdk.findClass(need.type)!;
    if (!canSubclass(this.sdk, type)) return undefined;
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
          const instance = `${creation.write(code)} ${subclassBody(need, records)}`;
          return records ? `session.keep(${instance})` : instance;
        },
      }
    );
  }

  private call(callee: Recipe, method: ApiMethod, depth: number): Recipe | undefined {
    const args: Recipe[] = [];
    for (const parameter of method.parameters) {
      const value = this.value({ ...parameter, sdk: this.sdk, method }, depth);
      if (!value) return undefined;
      args.push({ cost: value.cost, write: (code) => operand(code, parameter, value) });
    }
    const own =
      COST.call +
      (method.deprecated ? COST.deprecated : 0) +
      (isPlumbing(this.sdk, method) ? COST.plumbing : 0);
    return {
      cost: args.reduce((sum, { cost }) => sum + cost + COST.argument, callee.cost + own),
      write: (code) => `${callee.write(code)}(${args.map((arg) => arg.write(code)).join(', ')})`,
    };
  }
}

/** An activity or a service works only if the system has started it. */
function isComponent(sdk: Sdk, { name }: ApiClass): boolean {
  return sdk.ancestry(name).some((type) => /^android\.app\.(Activity|Service)$/.test(type.name));
}

function isCallable({ hidden, isProtected }: ApiMethod): boolean {
  return !hidden && !isProtected;
}

/** Numbers and strings are written in place; an object reads better with a name. */
function operand(code: ProbeCode, parameter: ApiParameter, value: Recipe): string {
  const text = value.write(code);
  const isPlain = /^([a-z]+|java\.lang\.String)$/.test(parameter.type);
  return isPlain ? text : code.declare(parameter, text);
}
