import { compareViews, type Comparison, type View } from '../model/result/exposure.js';
import { plural } from '../report/tally.js';

/** Why there is no answer. Only `unsupported` is no trouble: the API does not offer the field. */
export type Reason = 'auth' | 'scope' | 'rate' | 'budget' | 'outage' | 'unexpected' | 'unsupported';

/** What one observer saw of one field, as the log keeps it. */
export interface FieldView extends View {
  /** Of a flag or a counter. Only a log in the paper's format has text here. */
  value?: boolean | number | string;
  /** Whether the flag stands at the value that shows more. */
  isOpen?: boolean;
  /** The size that the vendor claims for a list, where that is not what it listed. */
  total?: number;
  /** The list goes on beyond the pages that were read. */
  isPartial?: boolean;
  /** Items that the last answer lacked, and that were made since. */
  fresh?: number;
  /** Items that the last answer lacked, though they existed then. */
  revealed?: number;
  /** Every item lay beyond the pages that were read for the last answer. */
  hasSlidIn?: boolean;
  /** The paper's code 0, which stands for refusals and failures alike. */
  isAmbiguous?: boolean;
  reason?: Reason;
  /** In our own words: a vendor's may quote the token. */
  detail?: string;
}

/** Major is a change of outcome, as in the paper, or of a flag that decides who sees what. */
export function compareFields(before: FieldView, after: FieldView): Comparison {
  const { shift } = compareViews(before, after);
  if (shift === 'not-comparable') return { shift, isMajor: false };
  if (before.outcome !== after.outcome) {
    if (before.isAmbiguous || after.isAmbiguous) return { shift: 'changed', isMajor: true };
    // The only such item may have slid out of the pages that are read, or into them.
    const hasSlid = after.hasSlidIn || (after.isPartial && before.outcome === 'visible');
    return { shift, isMajor: !hasSlid };
  }
  if (before.value !== after.value) {
    if (after.isOpen === undefined) return { shift: 'changed', isMajor: false };
    return { shift: after.isOpen ? 'more-exposed' : 'less-exposed', isMajor: true };
  }
  return { shift: after.revealed ? 'more-exposed' : shift, isMajor: false };
}

/** The size of a list, or the value of a counter. */
export function amountOf({ outcome, count, value }: FieldView): number | undefined {
  if (typeof value === 'number') return value;
  return outcome === 'empty' ? 0 : count;
}

export function describeView(view: FieldView): string {
  if (view.outcome === 'unknown') return `no answer (${view.detail ?? view.reason})`;
  if (view.isAmbiguous) return 'refused or failed';
  if (view.value !== undefined) return JSON.stringify(view.value);
  const claim = view.total === undefined ? '' : ` (of ${view.total} claimed)`;
  if (view.count === undefined)
    return (view.isPartial ? 'none in the pages read' : view.outcome) + claim;
  return `${view.isPartial ? 'the first ' : ''}${plural(view.count, 'item')}${claim}`;
}
