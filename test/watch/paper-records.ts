import { join } from 'node:path';
import { diffLogs } from '../../src/watch/diff/diff-logs.js';
import { FACEBOOK_CONNECTIONS } from '../../src/watch/paper-fields.js';
import { folderWith } from '../support/files.js';

/** A synthetic record in the paper's format. A field is empty unless `pairs` has it. */
export function facebookRecord(day, pairs = {}, name = 'ann', other = '1, 0') {
  const time = `Tue May ${String(day).padStart(2, '0')} 22:15:00 -0400 2012`;
  const all = FACEBOOK_CONNECTIONS.map((field) => `[${pairs[field] ?? other}]`);
  return `${time}, ["${name}", ${all.join(', ')}]\n`;
}

export function diffOf(content, selection) {
  return diffLogs([join(folderWith({ 'a.log': content }), 'a.log')], selection);
}
