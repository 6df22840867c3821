import type { Judgement } from '../../model/result/verdict.js';
import type { WatchExpectation } from '../schema.js';
import { amountOf, describeView, type FieldView } from '../view.js';

type Sees = WatchExpectation['sees'];

const UNFINISHED = 'the list is longer than maxPages';

/** A view, and whose it is or of which field. */
export interface Witness {
  name: string;
  view: FieldView;
}

/** Whether only the owner's view can show that the expectation is met, and not vacuously. */
export function needsControl(sees: Sees): boolean {
  return typeof sees === 'object' ? 'atMost' in sees : sees === 'nothing' || sees === 'everything';
}

/** `other` is the control or, for `asManyAs`, the other field. Pure. */
export function judgeView(sees: Sees, trial: Witness, other?: Witness): Judgement {
  const { view } = trial;
  const reason = [trial, other].flatMap((witness) => (witness ? [told(witness)] : [])).join('; ');
  const give = (verdict: Judgement['verdict'], why = ''): Judgement => ({
    verdict,
    reason: why ? `${why}: ${reason}` : reason,
  });
  if (view.outcome === 'unknown') return give(view.reason === 'unsupported' ? 'skipped' : 'error');
  if (view.isPartial && view.outcome === 'empty') return give('inconclusive', UNFINISHED);
  if (sees === 'something') return give(view.outcome === 'visible' ? 'enforced' : 'mismatch');
  if (typeof sees === 'boolean') {
    if (view.outcome !== 'visible') return give('inconclusive', 'the flag cannot be seen');
    if (typeof view.value !== 'boolean') return give('error', 'the field is not a flag');
    return give(view.value === sees ? 'enforced' : view.isOpen ? 'violated' : 'mismatch');
  }
  const most = sees === 'nothing' ? 0 : typeof sees === 'object' && 'atMost' in sees && sees.atMost;
  // A leak stands whatever the control saw.
  if (most !== false && sizeOf(view, most) > most) return give('violated');
  if (!other || other.view.outcome === 'unknown') return give('error');
  if (typeof sees === 'object' && 'asManyAs' in sees) {
    const amounts = [amountOf(view), amountOf(other.view)];
    if (amounts.includes(undefined) || view.isPartial || other.view.isPartial) {
      return give('inconclusive', 'there are not two whole counts to compare');
    }
    return give(amounts[0] === amounts[1] ? 'enforced' : 'mismatch');
  }
  if (sizeOf(other.view, most || 0) <= (most || 0)) {
    return give('inconclusive', 'the control sees nothing that is to be hidden or shown');
  }
  if (view.isPartial) return give('inconclusive', UNFINISHED);
  if (most !== false) return give('enforced');
  const isSame =
    view.outcome === 'visible' &&
    view.digest === other.view.digest &&
    view.value === other.view.value;
  if (isSame && other.view.isPartial) return give('inconclusive', UNFINISHED);
  return give(isSame ? 'enforced' : 'mismatch');
}

/** Against "nothing", whatever is visible counts, even a counter at zero. */
function sizeOf(view: FieldView, most: number): number {
  if (view.outcome !== 'visible') return 0;
  return most === 0 ? 1 : (amountOf(view) ?? 1);
}

function told({ name, view }: Witness): string {
  return `${name}: ${describeView(view)}`;
}
