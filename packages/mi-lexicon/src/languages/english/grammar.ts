// The words that bind a sentence together. Model-labelled.
import type { TermList } from '../language.js';

export const grammar: readonly TermList[] = [
  [
    'negation',
    1,
    `not, no, never, neither, nor, without, hardly, scarcely, fail, failure, unable, unlikely, no longer, refuse to,
    struggle to, far from, lack, yet to, {little|no} {sign|chance} of, rule out`,
  ],
  [
    'degree',
    1.4,
    `sharp, sharply, steep, steeply, strongly, heavy, heavily, huge, hugely, massive, massively, big, biggest, largest,
    sharpest, steepest, significant, significantly, substantial, substantially, dramatic, dramatically, solid, solidly,
    very, extremely, deep, deeply, hefty, rapid, rapidly, whopping, sizeable, sizable, markedly, violently`,
  ],
  [
    'degree',
    0.75,
    `slight, slightly, modest, modestly, marginal, marginally, mild, mildly, moderate, moderately, narrowly, a bit, tad,
    a little, a touch, somewhat, small, minor, tiny, barely, fractionally, gently, slowly`,
  ],
  ['degree', 0.85, 'may, might, could, likely, possibly, perhaps'],
  ['contrast', 1, 'but, however, yet, nevertheless, nonetheless, only to, then'],
  ['concession', 1, 'despite, in spite of, although, though, even {as|after|though|if|with}, albeit, notwithstanding'],
  [
    'cause',
    1,
    `as, on, after, amid, amidst, because, due to, owe to, thanks to, since, follow, ahead of, before, while, whereas,
    when, if, unless, until, track, with, versus, vs, against`,
  ],
  ['preposition', 1, 'of, in, for'],
  [
    'stop',
    0,
    `a, an, the, and, or, to, at, by, into, onto, over, under, near, around, about, toward, towards, through, past, per,
    out, back, than, this, that, these, those, its, their, his, her, our, your, he, she, they, we, you, i, who, which, what,
    why, how, where, there, here, be, have, do, will, would, can, should, shall, must, so, also, just, still, again, now,
    even, more, most, much, less, least, some, any, all, both, each, other, another, further, almost, nearly, only, such,
    not only, not just, no doubt, as much as, as well as, so far, up to, sum up, set up, line up, sign up, add to,
    on {track|course|pace}, set, poise, expect, see, look, seem, continue, remain, stay, keep, hold, extend, resume,
    trade, settle, settlement, close, end, finish, open, start, begin, turn, move, go, get, come, head, make, take, hit,
    touch, reach, test, tap, post, log, mark, score, notch, book, suffer, register, witness, quote, eye, approach, show,
    say, report, level, market, session, day, week, month, year, quarter, decade, daily, weekly, monthly, quarterly, annual,
    yearly, today, yesterday, overnight, intraday, morning, afternoon, evening, early, earlier, late, later, last, latest,
    next, previous, recent, new, fresh, straight, consecutive, row, time, multi, first, second, third, fourth, fifth,
    one, two, three, four, five, six, seven, eight, nine, ten, half, #, percent, pct, cent, ounce, oz, troy, gram, gm,
    kg, tonne, barrel, rs, us, comex, nymex, mcx, globex, london, new york, ny, asia, asian, europe, european, india,
    global, international, domestic, electronic, delivery, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    january, february, march, april, june, july, august, september, october, november, december, jan, feb, mar, apr,
    jun, jul, aug, sep, sept, oct, nov, dec, high {time|street|court|profile}, low key, on record, top`,
  ],
];
