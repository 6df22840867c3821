export const LONG_NAME = 'Константин_Константинопольский_Преображенский';
export const RIGHT_TO_LEFT = 'مريم';
export const SUBJECTS = [
  ...Array.from({ length: 48 }, (_, index) => `user${String(index).padStart(2, '0')}`),
  LONG_NAME,
  RIGHT_TO_LEFT,
];
const DAYS = 60;
const EMPTY = { outcome: 'empty' };
const text = (digest) => ({ outcome: 'visible', digest });
const list = (count, more) => ({ ...text(`of ${count}`), count, ...more });

/** From 1 March, in a zone whose clocks go forward on the 29th. */
function timeOf(day) {
  const date = new Date(Date.UTC(2026, 2, 1 + day)).toISOString().slice(0, 10);
  return `${date}T09:00:00.000+0${day < 28 ? 1 : 2}:00`;
}

/**
 * The files of a synthetic log: 50 subjects who post daily for 60 days. Twelve star their first
 * repository, nine clear their location, and on 6 March user17's address leaks. One pass has no
 * answer, and "usre00" is a mistyped name until `typoUntil`.
 */
export function busyLog({ typoUntil = 3 } = {}) {
  const line = (subject, observer, day, more) => {
    const heading = { watchLog: 1, at: timeOf(day), system: 'gitea', subject, observer, key: 'k' };
    return `${JSON.stringify({ ...heading, ...more })}\n`;
  };
  const days = (count, lineOf) => Array.from({ length: count }, (_, day) => lineOf(day)).join('');
  const files = SUBJECTS.map((subject, index) => {
    const look = (observer, day) => {
      const views = {
        email: observer === 'friend' || (index === 17 && day >= 5) ? text('address') : EMPTY,
        location: index >= 41 && day >= (index - 40) * 6 ? EMPTY : text('town'),
        followers_count: { outcome: 'visible', value: 10 + Math.floor(day / 7) },
        activity: list(5 + day, { fresh: 1 }),
        ...(observer === 'friend' && { starred: index < 12 && day > index * 4 ? list(1) : EMPTY }),
      };
      if (observer === 'friend') delete views.location;
      if (day !== 50) return line(subject, observer, day, { isFound: true, views });
      const down = { outcome: 'unknown', reason: 'outage', detail: 'HTTP 502, and not JSON' };
      for (const field in views) views[field] = down;
      return line(subject, observer, day, { views });
    };
    return [
      `log/${index}.jsonl`,
      days(DAYS, (day) => look('anonymous', day) + look('friend', day)),
    ];
  });
  const refused = { isFound: false, views: { email: { outcome: 'denied' } } };
  const typo = days(typoUntil, (day) => line('usre00', 'anonymous', day, refused));
  return { ...Object.fromEntries(files), 'log/usre00.jsonl': typo };
}
