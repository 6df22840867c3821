import type { ListReading, Reading } from './adapters/reading.js';
import type { Known, Marks } from './diff/history.js';
import type { DigestKey } from './log/digest-key.js';
import type { FieldView } from './view.js';

export interface Summary {
  view: FieldView;
  marks?: Marks;
}

/** How late a new item may show, through caches and unlike clocks, and still count as new. */
const LONGEST_LAG_MS = 5 * 60_000;
const TIME_RESOLUTION_MS = 1000;

/** Takes the content out of a reading. `last` is the field's last answer, if it had one. */
export function summarise(reading: Reading, key: DigestKey, last?: Known): Summary {
  switch (reading.kind) {
    case 'unknown':
      return { view: { outcome: 'unknown', reason: reading.reason, detail: reading.detail } };
    case 'denied':
      return { view: { outcome: 'denied' } };
    case 'value':
      return { view: { outcome: 'visible', value: reading.value, isOpen: reading.isOpen } };
    case 'text':
      if (reading.text === '') return { view: { outcome: 'empty' } };
      return { view: { outcome: 'visible', digest: key.digest(reading.text) } };
    case 'list':
      return summariseList(reading, key, last);
  }
}

function summariseList(list: ListReading, key: DigestKey, last?: Known): Summary {
  const { items, chosenFrom = items } = list;
  const isPartial = list.isPartial || undefined;
  const total = list.total === items.length ? undefined : list.total;
  const digests = items.map(({ id }) => key.digest(id));
  const oldest = chosenFrom.reduce(
    (time, { createdAt }) => Math.min(time, createdAt ?? time),
    Date.now(),
  );
  const marks = { digests, oldest, isExact: true };
  if (items.length === 0) {
    return { view: { outcome: 'empty', total, isPartial }, marks: isPartial && marks };
  }
  const digest = key.digest(digests.toSorted().join());
  const ages = last && digest !== last.view.digest ? agesOfNewcomers(list, digests, key, last) : {};
  return {
    view: { outcome: 'visible', count: items.length, digest, total, isPartial, ...ages },
    marks,
  };
}

/** Tells new posts from old ones that have become visible, by the dates of the items. */
function agesOfNewcomers(
  { items }: ListReading,
  digests: string[],
  key: DigestKey,
  last: Known,
): Pick<FieldView, 'fresh' | 'revealed' | 'hasSlidIn'> {
  const lastLook = Date.parse(last.at);
  const lag = Math.min(LONGEST_LAG_MS, (Date.now() - lastLook) / 10) + TIME_RESOLUTION_MS;
  const marks = last.key === key.id ? last.marks : undefined;
  const seen = new Set(marks?.digests);
  const wasSeen = (id: string, index: number): boolean =>
    seen.has(digests[index]!) || (!marks?.isExact && seen.has(key.digest(String(Number(id)))));
  // What is older than all of a partial list may only have slid into the pages that are read.
  const horizon = last.view.isPartial ? (marks?.oldest ?? Infinity) : -Infinity;
  const times = items.flatMap(({ id, createdAt }, index) =>
    createdAt === undefined || wasSeen(id, index) ? [] : [createdAt],
  );
  const old = times.filter((time) => time > horizon && time < lastLook - lag).length;
  const fresh = times.filter((time) => time >= lastLook - lag).length;
  // Without the marks of the items, any old one may have been among those seen.
  const revealed = marks ? old : Math.max(0, old - (last.view.count ?? 0));
  const hasSlidIn = marks && items.every(({ createdAt = Infinity }) => createdAt <= horizon);
  return {
    fresh: fresh || undefined,
    revealed: revealed || undefined,
    hasSlidIn: hasSlidIn || undefined,
  };
}
