import { kindOf, type Expectation } from '../../model/expect/expectation.js';
import type { Assertion } from '../../model/expect/kind.js';
import { describeApp, describeExpectation } from '../../model/result/describe.js';
import type { WorkCase } from './plan-tests.js';

/** A spec as a JUnit 4 class, with a test for each of these cases. */
export function writeTestClass(className: string, cases: WorkCase[]): string {
  const dot = className.lastIndexOf('.');
  const { title, test } = cases[0]!;
  return `${comment(`Generated from ${test.spec}. The apps that its tests run are in assets/tests.json.`)}
package ${className.slice(0, dot)};

import static dpc.driver.Refusal.*;

import androidx.test.ext.junit.runners.AndroidJUnit4;
import dpc.driver.Experiment;
import dpc.driver.Harness;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;

${comment(title)}
@RunWith(AndroidJUnit4.class)
public final class ${className.slice(dot + 1)} {

  @Rule
  public final Harness harness = new Harness();

${cases.map(writeTest).join('\n\n')}
}
`;
}

/** Calls on an `Experiment` that end in the judge's verdict. */
export function assertionsOf(expect: Expectation): string[] {
  const [kind, value] = kindOf(expect);
  return kind.assertions(value).map(javaCall);
}

function writeTest({ test, steps }: WorkCase): string {
  const about = [
    test.name,
    `  call:    ${test.call}`,
    `  app:     ${describeApp(test.app)}`,
    ...(test.control ? [`  control: ${describeApp(test.control)}`] : []),
    `  expect:  it ${describeExpectation(test.expect)}`,
  ];
  return [
    ...about.map(comment),
    '@Test',
    `public void ${test.id.split('#')[1]}() throws Exception {`,
    `  Experiment experiment = harness.run(${steps ? `new ${steps.className}()` : ''});`,
    ...assertionsOf(test.expect).map((assertion) => `  experiment.${assertion};`),
    '}',
  ]
    .map((line) => `  ${line}`)
    .join('\n');
}

function javaCall([method, ...args]: Assertion): string {
  return `${method}(${args.map((arg) => (Array.isArray(arg) ? javaCall(arg) : literal(arg))).join(', ')})`;
}

function literal(value: string | number | boolean | null): string {
  if (typeof value === 'string') return quote(value);
  const isTooWideForInt = typeof value === 'number' && Math.abs(value) >= 2 ** 31;
  return isTooWideForInt ? `${value}d` : String(value);
}

/** JSON's escapes are Java's too. The rest keeps the file ASCII. */
function quote(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]/g, escape);
}

/** javac reads \u escapes even in a comment, so a backslash could end the line. */
function comment(text: string): string {
  return `// ${text.replace(/[\\\p{C}\p{Zl}\p{Zp}]/gu, ' ')}`;
}
