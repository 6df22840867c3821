import type { ApiField, ApiMethod, Sdk } from './api.js';
import { isCallback } from './callbacks.js';

const FAILURE = /(^|_)(ERR|ERROR|ERRORED|FAIL|FAILED|FAILURE|DENIED|IGNORED|REJECTED|TIMEOUT)(_|$)/;
const SUCCESS = /(^|_)(SUCCESS|OK|NO_ERROR|ERROR_NONE)(_|$)/;
/** A constant that begins with one of these may be the result of any method of its class. */
const GENERAL = /^(ERR|ERROR|FAILED|FAILURE|RESULT|STATUS|MODE|SUCCESS)(_|$)/;
/** What these return is the data itself. */
const GETTER = /^(get|read|query|count|calculate|find|index|size)/;

/**
 * The numbers that mean a failure, in what the method returns or passes to its callback. The jars
 * keep no `@IntDef`, so this goes by the names of the constants around the method.
 */
export function errorCodesOf(sdk: Sdk, method: ApiMethod): number[] {
  const callbacks = method.parameters
    .map(({ type }) => type)
    .filter((type) => isCallback(sdk, type));
  const constants = [
    ...(method.returnType === 'int' ? resultsOf(sdk, method) : []),
    ...callbacks.flatMap((type) => constantsOf(sdk, type)),
  ];
  const valuesOf = (pattern: RegExp): number[] =>
    constants.filter(({ name }) => pattern.test(name)).map(({ value }) => value as number);
  const successes = valuesOf(SUCCESS);
  return [...new Set(valuesOf(FAILURE))].filter((code) => code !== 0 && !successes.includes(code));
}

function resultsOf(sdk: Sdk, { className, name }: ApiMethod): ApiField[] {
  const folder = className.slice(0, className.lastIndexOf('.') + 1);
  const shared = sdk
    .classNames()
    .filter((one) => one.startsWith(folder) && /StatusCodes$/.test(one));
  const words = name.split(/(?=[A-Z])/).map((word) => word.toUpperCase());
  const isAboutIt = (constant: string): boolean =>
    words.slice(1).length > 0 && words.slice(1).every((word) => constant.includes(word));
  return [className, ...shared]
    .flatMap((type) => constantsOf(sdk, type))
    .filter((field) => isAboutIt(field.name) || (GENERAL.test(field.name) && !GETTER.test(name)));
}

function constantsOf(sdk: Sdk, className: string): ApiField[] {
  const fields = sdk.findClass(className)?.fields ?? [];
  return fields.filter(({ type, value }) => type === 'int' && value !== undefined);
}
