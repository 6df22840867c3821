import type { Category, Entities } from '../model/spec/ontology.js';

/** DopCheck's categories (its table 5): each needs one kind of entity, and a change can be in several. */
export function categorise({ apis, permissions, figures, attributes }: Entities): Category[] {
  const required: [Category, unknown[]][] = [
    ['api', apis],
    ['permission', permissions],
    ['gui', figures],
    ['attribute', attributes],
  ];
  const categories = required.filter(([, found]) => found.length > 0).map(([name]) => name);
  return categories.length > 0 ? categories : ['miscellaneous'];
}
