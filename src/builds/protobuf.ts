import Pbf from 'pbf';
import { messageOf } from '../common/errors.js';
import { damaged } from './refusal.js';

/** The values of a message's field 1: an APEX's name, a class path's jars, and a jar's path. */
export function firstFieldsOf(message: Buffer, name: string): Buffer[] {
  const values: Buffer[] = [];
  const pbf = new Pbf(message);
  try {
    pbf.readFields((field) => {
      if (field === 1) values.push(Buffer.from(pbf.readBytes()));
    }, undefined);
  } catch (error) {
    throw damaged(name, messageOf(error));
  }
  if (pbf.pos > message.length) throw damaged(name, 'it is cut short');
  return values;
}
