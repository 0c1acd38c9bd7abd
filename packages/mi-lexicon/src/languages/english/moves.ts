// Words for what a price does. Model-labelled. Terms are lemmatised, so one form stands for all.
import type { TermList } from '../language.ts';

const UP = `rise, gain, up, higher, climb, advance, rebound, recover, recovery, bounce, increase, appreciate,
  appreciation, strengthen, firmer, stronger, improve, add, tack on, uptick, upturn, upswing, uptrend, upward trend, up trend, upward, upmove,
  ascend, ascent, regain, reclaim, retake, recoup, revive, revival, resurgence, comeback, bounce back, claw back, perk up,
  pick up, shine, glitter, sparkle, glow, gleam, dazzle, outshine, outperform, brighten, harden, costlier, dearer,
  pricier, more expensive, {win|bull} {streak|run|session|day|week}, winner, firm up, heat up, gold rush, breakout, break out, surpass, reverse {|course} higher, bid up, +#, in the {green|black},
  {gain|regain|recover} {ground|momentum|traction|steam|strength|sheen|shine|lustre|luster|glitter},
  {head|move|go|march} north, northward, on the rise, catch {a|} bid, well bid, positive {territory|note|zone|bias},
  {break|push|move|back|close|settle|end|finish|pop|cross|vault|blast|punch} {above|past|over|atop}, top {#|rs #},
  cross {#|rs #}, scale, {upward|upside} {pressure|bias|momentum}, {reverse|recoup|recover|erase} loss, higher low,
  {smash|power|tear} {through|past} #, {crawl|battle|fight|come} back, {record|winning|hot} {run|streak}, never {be|look|trade} {higher|stronger|better|dearer|pricier|costlier},
  never {be|look} more expensive, breach {|the} {|#} {|level} {milestone|barrier|resistance|ceiling|record}, breach {|the} # {|mark|level} for {|the} first time`;

const DOWN = `fall, drop, down, lower, decline, slip, slide, dip, ease, retreat, lose, loss, shed, weaken, weaker, soften,
  softer, decrease, depreciate, depreciation, sag, wilt, droop, skid, stumble, falter, ebb, recede, dwindle, shrink,
  downtick, downturn, downswing, downtrend, downward, downdraft, descend, descent, pullback, {pull|fall|slip|ease} back,
  correct, correction, retrace, retracement, setback, slippage, cheaper, cool, cool off, dim, dull, tarnish, bleed,
  underperform, languish, reel, succumb, buckle, breakdown, lose streak, -#, in the red, give {way|ground},
  lose {its|some|more|} {ground|steam|momentum|sheen|shine|lustre|luster|glitter|allure|appeal|glow}, back off, back away,
  reverse {|course} lower, take {|the} {shine|sheen} off, {head|move|go} south, southward, under {|sell|heavy|renew|some} pressure, {sell|downward|downside} pressure,
  on the {back foot|defensive|decline}, take a {hit|beat}, negative {territory|note|zone|bias}, lower high,
  {break|push|move|back|close|settle|end|finish} {below|under}, {breach|break} support, {downward|downside} {bias|momentum}, off #,
  never {be|look|trade} {lower|weaker|worse|cheaper}, breach {|the} {|#} {|key} {support|floor}`;

export const moves: readonly TermList[] = [
  ['move', 1, UP],
  ['move', -1, DOWN],
  [
    'move',
    1.5,
    `surge, soar, jump, rally, spike, leap, rocket, skyrocket, zoom, spurt, shoot {up|past|above|higher}, {hit|through} the roof, vault, boom, explode, roar,
    upsurge, melt up, take off, blast off, on a tear, on fire, catapult, {smash|shatter|crush|break|set} {a|new|another|} record`,
  ],
  [
    'move',
    -1.5,
    `plunge, tumble, slump, plummet, crash, sink, dive, nosedive, collapse, tank, crater, crumble, swoon, rout, selloff,
    sell off, meltdown, free fall, freefall, tailspin, bloodbath, capitulation`,
  ],
  ['move', 0.8, '{edge|inch|tick|creep|nudge|drift|grind} {up|higher|ahead}'],
  ['move', -0.8, '{edge|inch|tick|creep|nudge|drift|grind} {down|lower|back}, lag, struggle'],
  [
    'level',
    1,
    `high, highest, peak, record, {record|all time|lifetime|life time|fresh|new} {high|peak}, strongest, best, bullish,
    bull market`,
  ],
  ['level', -1, 'low, lowest, trough, {record|all time|fresh|new} low, weakest, worst, bearish, bear market'],
  ['level', 0.8, 'above, atop, firm, strong, strength, positive, upside, buoyant, upbeat, elevated, resilient, robust'],
  [
    'level',
    -0.8,
    `below, beneath, under {#|rs #}, weak, weakness, soft, softness, negative, downside, subdued, sluggish, lacklustre,
    lackluster, vulnerable, fragile, shaky, downbeat, out of {favor|favour}`,
  ],
  [
    'push',
    1,
    `lift, boost, buoy, bolster, underpin, propel, fuel, spur, prop up, benefit, {good|bullish|positive} for,
    {lend|give|offer|provide} support to, support by, add {shine|sheen|glitter|lustre|luster} to, {push|drive|send} up`,
  ],
  [
    'push',
    -1,
    `weigh on, weigh, hurt, dent, drag, drag on, drag down, pressure, pressure on, depress, dampen, undermine, sap,
    knock, erode, {bad|bearish|negative} for, {push|drive|send|pull} down`,
  ],
  ['push', -1.5, 'slam, hammer, batter, pummel, clobber, whack, crush'],
  [
    'steady',
    0,
    `steady, flat, unchanged, little change, barely {change|move|budge}, stable, stabilise, stabilize, sideways,
    range bound, rangebound, {narrow|tight} {|trade} {range|band}, in a range, consolidate, consolidation, hover, tread water,
    flatline, directionless, mixed, muted, seesaw, see saw, whipsaw, waver, fluctuate, choppy, hold {|its} ground, take a breather, in limbo, stick`,
  ],
  [
    'reversal',
    1,
    `erase, wipe out, reverse, snap, halt, give {up|back}, surrender, relinquish, cap, limit, curb, stem,
    arrest, shake off, put an end to, {end|break} {|a|its} {#|two|three|four|five|six|seven} {day|session|week|month}`,
  ],
  // A price that pares its gains is still up.
  ['degree', 0.65, 'pare, trim, cut, pare back'],
  [
    'fading',
    1,
    `fade, fizzle, stall, evaporate, wane, peter out, run out of {steam|gas|road|puff}, pause, is over, come to an end, abate,
    subside, {hit|run into|meet} {a|the|} {wall|brick wall|snag|roadblock|speed bump|buffer|ceiling}, {come|grind|screech} to a {halt|stop|standstill},
    sputter, unravel, derail`,
  ],
  ['origin', 1, 'from, off, come off'],
];

/** Verbs that are moves only of a quantity: "cuts output", "losses widen". */
export const changes: readonly TermList[] = [
  [
    'change',
    1,
    'raise, hike, widen, deepen, double, triple, quadruple, expand, grow, swell, balloon, mount, pile up, ramp up, step up, build, accelerate',
  ],
  [
    'change',
    -1,
    'cut, slash, trim, reduce, reduction, narrow, halve, curtail, suspend, scrap, withdraw, slow, slow down, scale back, pay {down|off}, repay',
  ],
];
