import type { ApiClass, ApiMethod, ApiParameter, GenericType, Sdk } from '../../sdk/api.js';
import { parameterTypesOf } from '../../sdk/resolve-call.js';
import { isConcrete, typeText, variableName } from '../java/probe-code.js';
import { indent } from '../java/source-text.js';
import type { Need } from './recipe.js';

const RESULTS: Record<string, string> = { boolean: 'false', char: "'a'" };

/**
 * The braces of an anonymous subclass. Only the callbacks of the call under test record: any other
 * record would be taken for its answer.
 */
export function subclassBody(need: Need, records: boolean): string {
  const type = need.sdk.findClass(need.type)!;
  const methods = methodsToOverride(need.sdk, type).map((method) =>
    override(specialise(method, type, need.genericType), records),
  );
  return methods.length > 0 ? `{\n${indent(methods.join('\n\n'))}\n}` : '{}';
}

/** Whether an app could subclass it: what it must implement has to be public. */
export function canSubclass(sdk: Sdk, type: ApiClass): boolean {
  const isOpen = !type.isFinal && !type.isInner && type.kind !== 'enum';
  return isOpen && methodsToOverride(sdk, type).every(({ hidden }) => !hidden);
}

function methodsToOverride(sdk: Sdk, type: ApiClass): ApiMethod[] {
  const nearest = new Map<string, ApiMethod>();
  for (const method of sdk.ancestry(type.name).flatMap(({ methods }) => methods)) {
    const key = [method.name, ...parameterTypesOf(method)].join();
    if (!nearest.has(key)) nearest.set(key, method);
  }
  return [...nearest.values()].filter(
    ({ name, isAbstract, isFinal, isStatic, hidden }) =>
      isAbstract || (/^on[A-Z]/.test(name) && !isFinal && !isStatic && !hidden),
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

function override(method: ApiMethod, records: boolean): string {
  const parameters = withNames(method.parameters);
  const result = typeText({ type: method.returnType, genericType: method.genericReturnType });
  const list = parameters.map((parameter) => `${typeText(parameter)} ${parameter.name}`).join(', ');
  const statements = records ? [recording(method.name, parameters)] : [];
  if (method.returnType !== 'void') statements.push(`return ${defaultResult(method.returnType)};`);
  const body = statements.length > 0 ? `{\n${indent(statements.join('\n'))}\n}` : '{}';
  // An optional method may be hidden without a mark, and then overrides nothing in the public SDK.
  const annotation = method.isAbstract ? '@Override\n' : '';
  return `${annotation}public ${result} ${method.name}(${list}) ${body}`;
}

function recording(callback: string, parameters: ApiParameter[]): string {
  const data = parameters
    // The context is the app's own, and tells nothing of the answer.
    .filter(({ type }) => type !== 'android.content.Context')
    .map(({ name, type }) => (type.endsWith('[]') ? `(Object) ${name}` : name));
  return `session.record(${[`"${callback}"`, ...data].join(', ')});`;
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
