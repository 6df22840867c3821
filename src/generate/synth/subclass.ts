import type { ApiClass, ApiMethod, ApiParameter, GenericType, Sdk } from '../../sdk/api.js';
import { isComponent } from '../../sdk/getters.js';
import { parameterTypesOf } from '../../sdk/resolve-call.js';
import { isConcrete, typeText, variableName } from '../java/probe-code.js';
import { indent } from '../java/source-text.js';
import type { ProbeRequest } from '../request.js';
import type { Need } from './recipe.js';

const RESULTS: Record<string, string> = { boolean: 'false', char: "'a'" };

/** The statement that a callback's method is to run, if any. */
export type Reaction = (method: ApiMethod, parameters: ApiParameter[]) => string | undefined;

/** The braces of an anonymous subclass: the methods that it must have, and those that react. */
export function subclassBody(need: Need, reaction?: Reaction): string {
  const members = callbackMethods(need).flatMap((method) => {
    const parameters = withNames(method.parameters);
    const statement = reaction?.(method, parameters);
    return statement || method.isAbstract ? override({ ...method, parameters }, statement) : [];
  });
  if (isComponent(need.sdk, need.type)) members.unshift('{\n  attachBaseContext(context);\n}');
  return members.length > 0 ? `{\n${indent(members.join('\n\n'))}\n}` : '{}';
}

/** Only the callbacks of the call under test record: any other record would pass for its answer. */
export function recording({ name }: ApiMethod, parameters: ApiParameter[]): string {
  const data = parameters
    // The context is the app's own, and tells nothing of the answer.
    .filter(({ type }) => type !== 'android.content.Context')
    .map(({ name, type }) => (type.endsWith('[]') ? `(Object) ${name}` : name));
  return `session.record(${[`"${name}"`, ...data].join(', ')});`;
}

/** What a subclass must or may override, with its type arguments filled in. */
export function callbackMethods({ sdk, type, genericType }: Need): ApiMethod[] {
  const parent = sdk.findClass(type)!;
  return methodsToOverride(sdk, parent).map((method) => specialise(method, parent, genericType));
}

/** What it must implement has to be public, and must not be the method under test. */
export function canSubclass({ sdk, method, signature }: ProbeRequest, type: ApiClass): boolean {
  if (type.isFinal || type.isInner || type.kind === 'enum' || type.hidden) return false;
  const isReceiver = sdk.ancestry(type.name).some(({ name }) => name === signature.className);
  const isUnderTest = (one: ApiMethod): boolean =>
    isReceiver && one.isAbstract === true && keyOf(one) === keyOf(method);
  return methodsToOverride(sdk, type).every((one) => !one.hidden && !isUnderTest(one));
}

function keyOf(method: ApiMethod): string {
  return [method.name, ...parameterTypesOf(method)].join();
}

function methodsToOverride(sdk: Sdk, type: ApiClass): ApiMethod[] {
  const nearest = new Map<string, ApiMethod>();
  for (const method of sdk.ancestry(type.name).flatMap(({ methods }) => methods)) {
    if (!nearest.has(keyOf(method))) nearest.set(keyOf(method), method);
  }
  return [...nearest.values()].filter(
    ({ name, isAbstract, isFinal, isStatic, hidden }) =>
      isAbstract || (/^on(?!Transact$)[A-Z]/.test(name) && !isFinal && !isStatic && !hidden),
  );
}

/** Puts the subclass's type arguments in place of its parent's type variables. */
function specialise(method: ApiMethod, parent: ApiClass, given?: GenericType): ApiMethod {
  const actual = given && isConcrete(given) ? given.arguments : undefined;
  const substitute = (type: GenericType): GenericType =>
    type.isVariable
      ? (actual?.[parent.typeParameters?.indexOf(type.name) ?? -1] ?? type)
      : { ...type, arguments: type.arguments?.map(substitute) };
  // The methods of a raw type are erased throughout.
  const isRaw = parent.typeParameters && !actual;
  const resolve = (type?: GenericType): GenericType | undefined =>
    type && !isRaw ? substitute(type) : undefined;
  const parameters = method.parameters.map((one) => ({
    ...one,
    genericType: resolve(one.genericType),
  }));
  return { ...method, parameters, genericReturnType: resolve(method.genericReturnType) };
}

function override(method: ApiMethod, statement?: string): string {
  const { parameters } = method;
  const result = typeText({ type: method.returnType, genericType: method.genericReturnType });
  const list = parameters.map((parameter) => `${typeText(parameter)} ${parameter.name}`).join(', ');
  const statements = statement ? [statement] : [];
  if (method.returnType !== 'void') statements.push(`return ${defaultResult(method.returnType)};`);
  const body = statements.length > 0 ? `{\n${indent(statements.join('\n'))}\n}` : '{}';
  // An optional method may be hidden without a mark, and then overrides nothing in the public SDK.
  const annotation = method.isAbstract ? '@Override\n' : '';
  return `${annotation}public ${result} ${method.name}(${list}) ${body}`;
}

function withNames(parameters: ApiParameter[]): ApiParameter[] {
  const taken = new Set(['session']);
  return parameters.map((parameter, index) => {
    const { type, genericType } = parameter;
    const isUsable = !/^arg\d+$/.test(parameter.name) && !taken.has(parameter.name);
    const wanted = isUsable ? parameter.name : variableName(genericType?.name ?? type);
    const name = taken.has(wanted) ? `${wanted}${index + 1}` : wanted;
    taken.add(name);
    return { ...parameter, name };
  });
}

function defaultResult(type: string): string {
  return type.includes('.') || type.endsWith('[]') ? 'null' : (RESULTS[type] ?? '0');
}
