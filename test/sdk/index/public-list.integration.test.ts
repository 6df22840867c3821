import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { UNLISTED } from '../../../src/sdk/index/guess-hidden.js';
import { applyPublicList } from '../../../src/sdk/index/public-list.js';
import { fetchFramework, requireRelease } from '../../../src/sdk/releases.js';
import { findJdk } from '../../../src/toolchain/jdk.js';
import { folderWith } from '../../support/files.js';

const method = (name, hidden) => ({ name, parameters: [], hidden });
const guessed = () => {
  const methods = [method('listed'), method('misjudged', 'a guess'), method('unmarked')];
  const classes = [
    { name: 'android.content.Context', methods, fields: [] },
    { name: 'android.content.Secret', methods: [], fields: [] },
    { name: 'java.lang.String', methods: [], fields: [] },
  ];
  return new Map(classes.map((type) => [type.name, type]));
};

test("an SDK's jar settles what is hidden", async () => {
  const cwd = folderWith({
    'Context.java':
      'package android.content; public interface Context { void listed(); void misjudged(); }',
  });
  const { javac } = await findJdk();
  await execa(javac, ['-d', '.', 'Context.java'], { cwd });
  await execa(javac.replace(/javac$/, 'jar'), ['cf', 'android.jar', 'android'], { cwd });
  const classes = guessed();
  await applyPublicList(classes, join(cwd, 'android.jar'));
  const hiddenIn = (list) => list.map(({ hidden }) => hidden);
  expect(hiddenIn([...classes.values()])).toEqual([undefined, UNLISTED, undefined]);
  expect(hiddenIn(classes.get('android.content.Context').methods)).toEqual([
    undefined,
    undefined,
    UNLISTED,
  ]);
});

test('a framework jar that stands in for an SDK leaves the guess alone', async () => {
  const classes = guessed();
  await applyPublicList(classes, await fetchFramework(requireRelease(10)));
  expect(classes).toEqual(guessed());
});

test('names a damaged jar', async () => {
  const jar = join(folderWith({ 'android.jar': 'not a zip' }), 'android.jar');
  await expect(applyPublicList(guessed(), jar)).rejects.toThrow(
    /android\.jar.*Install that platform/,
  );
});
