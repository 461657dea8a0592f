"""The words that magicians write, and the one word that each is read as."""

from editor.english.words import word_set

# Each line is what is read, then the ways of writing it. The longest way that fits is taken.
_SYNONYMS = """
fu: face up, faceup, face upwards, face upward, faces up, f / u, f u, face side up, facing up,
    face showing, faces showing, face uppermost, faces uppermost, faces upward,
    faces upwards, backs down
fd: f / dn, face dn,
    face down, facedown, face downwards, face downward, faces down, f / d, f d, face side down, facing down,
    backs up, back up side, faces downward, faces downwards, backs uppermost, backs upward,
    backs upwards, back uppermost, back upwards
card: cd, crd, pasteboard
cards: cds, crds, pasteboards, ones
their order: there order
secretly: covertly, surreptitiously, stealthily, furtively, on the quiet
packet: pkt, pckt, pk, pket
deck: pack, dk
pile: heap, stock pile, parcel, mound, mount, mountain, tower
again: agn
now: for now, for the time being, for the present
on top: up top, thereon
together: tog, togeth, tgthr
small: lil, wee little
from top to bottom: from above to below, from up to down
from bottom to top: from below to above, from down to up
leave it: allow it to remain, allow it to stay, let it remain
block: blk, clump, bundle, wad
whole lot: whole works, whole kit, whole enchilada, whole thingy, whole mess,
    whole shebang, whole caboodle, whole bunch, whole bundle
piles: heaps, parcels, mounds, mountains, towers, packets, pkts, stacks
rest: survivor, remainder, balance, talon, rem, what is left, whatever is left, what remains, leftovers,
    others,
    what you have left, everything else, whats left, stub, residue, remnant, whatever remains,
    whatever you have left, what i have left, what was left, all that is left, whatever s left,
    whatever was left, all that remains, all that remained,
    what remained, whatever remained, what i am left with, what you are left with
bottom: underside,
    bottom side, botom, btm, bot, bttm, botm, bottommost, bottom most, lowermost, undermost, very bottom
top: uppermost, topmost, top most, very top
table: tbl, mat, tabletop, table top, close up pad, close up mat, desk, counter, countertop, baize,
    tablecloth, tray table, coffee table, kitchen table, dining table, pub table, bar top, bar, worktop,
    working surface, work surface, performing surface
left: l, lefthand, leftmost, left most, far left, left hand side
left middle right: l m r
right: r, righthand, rightmost, right most, far right, right hand side
left pile: left hand pile, left hand heap, left hand packet, lh pile, l pile, pile l
right pile: right hand pile, right hand heap, right hand packet, rh pile, r pile, pile r
alternately: alt, alternatingly
left cards: left hand cards
right cards: right hand cards
he would: hed
she would: shed
i would: id
you would: youd
remaining: leftover, left over
next: nxt
other hand: his other hand, her other hand
rest: balance cards, balance of cards
same pile: said pile
top: most top
bottom: most bottom
reverse order: invert order, invert the order, invert their order, reverse their order, reverse its order
fairly: for real
left hand singly: left hand one at a time, left hand one by one
right hand singly: right hand one at a time, right hand one by one
coaster: beer mat, beermat
bottom deal: bd
hold: hang on to, hold on to, hold onto, hang onto
top change: top chg
your: ur
from: fr, frm
tabled: tbld
regular: reg, std
underground elmsley count: undergrnd ec, ug ec, u / g elmsley, u / g ec
half pass: 1 / 2 pass, ½ pass
want to: wanna
going to: gonna
have to: gotta, hafta
obviously: obvs, obv, obvi, ofc, of course, natch
while: whilst
till: untill
as well: aswell
pick up: pickup, p / u, p u
letter: ltr, lttr
letters: ltrs
elmsley count: count of elmsley, the count elmsley
jordan count: count of jordan, the count jordan
hamman count: count of hamman
bottoms: btms
seconds: 2nds
manoeuvre: maneuver, operation
with elmsley count: elmsley fashion, elmsley style
with jordan count: jordan fashion, jordan style
then he: only now does he, only then does he
then she: only now does she, only then does she
then you: only now do you, only then do you
in hand: in your mitt, in your mitts, in your paw, in my mitt, in my paw
you are holding: your holding, your still holding, ur holding, ur still holding
in its place: in her place, in his place
what is: whats
as one: like its one, like its 1, like it is one, like it is 1, like they are one, like they are 1,
    like there 1,
    like one
by: by means of, by way of
left hand: his left hand, her left hand
right hand: his right hand, her right hand
#2 card from bottom: second to last card, next to last card, next to bottom card, second last card,
    second to bottom card, penultimate card, last card but one, 2nd last card
#2 from bottom: second to last, next to last, next to bottom, second last, second to bottom
complete cut: carry the cut, complete the cutting
complete: compl
all cards: every card, every single card
remaining: undealt
left card: left hand card
right card: right hand card
left 1: left hand one
right 1: right hand one
left hand: lh, l h, dealing hand
right hand: rh, r h
middle: m, centre, center, mid, central, ctr
under: underneath, beneath, below, neath
on top of: atop, over the top of
onto: on to, upon
into: in to
with: w /, w
without: w / o
and: &, +, plus
then: and then, after that, afterwards, afterward, after which, following that, =>, thereupon,
    whereupon, thereafter, subsequently
from top: form top, form the top
from bottom: form bottom, form the bottom
spectator: spec, specs, spectators, volunteer, participant, helper, punter,
    sucker, victim, opponent, assistant
selection: sel, chosen card, selected card, their card, spectator card, his card, her card
double: dbl
triple: tpl, trpl
reverse: rev, rvs
count: cnt, ct
shuffle: shuf, shuff, shfl
overhand: oh, o / h, over hand
turn over: t / o
position: pos, posn
break: brk
pinky break: pinky brake, pinkie brake
finger break: finger brake
move top card to bottom: t2b, ttb, t 2 b, t / b, t > b, t to b, t b
move bottom card to top: b2t, btt, b 2 t, b / t, b > t, b to t, b t
double lift: dl, d / l, d l
double turnover: dbl t / o, double t / o, dbl turn over, dt, dto, double turn over
triple lift: tl
triple turnover: triple turn over, triple t / o, tpl t / o
elmsley count: ec, elmsley, elmsley count, elmsley ct, elms, elmsleys, elmsley counts, elms lee count,
    elms lee, elmsley counted, elmsley counting, elmsly, elmsely, elmslie count, elmslie, elms count
underground elmsley count: underground elmsley, underground ec, u / ground elmsley, ug elmsley,
    underground elmsley count
jordan count: jordan, jordan count, jordan ct, jordan counted, jordan counting, jordans, jordan counts
hamman count: hamman, hamman count
flushtration count: flushtration, flushtration count, frustration count
zarrow shuffle: zarrow, zarrow shuffle, zarrows, zarrow shuffles
charlier cut: charlier
charlier shuffle: charlier shuffle
charlier cut: charlier cut
charlier pass: charlier pass
klondike shuffle: klondike, klondike shuffle, klondyke shuffle
monge shuffle: monge, monge shuffle, mongean, monges
double undercut: duc, dbl undercut, double under cut, dbl u / cut, dbl u / c, dbl uc
undercut: under cut, u / cut
reverse count: rc, reverse counted, reverse counting
faro: pharaoh, pharoah, farrow, pharo, faro shuffle, pharaoh shuffle, faro shuffles, pharaohs, weave shuffle,
    farrow shuffle, faros
out faro: outfaro, out shuffle, out shuffles, faro out, out weave
in faro: infaro, in shuffle, in shuffles, in weave
down under deal: down under, down under deal, down and under deal, down and under, down / under deal,
    down / under, australian deal, aussie deal, australian shuffle, dud, down under shuffle, d / u deal
under down deal: under down, under down deal, under and down deal, under and down, under / down deal,
    under / down, duck and deal
singly: one after one, one at a time, 1 at a time, one by one, 1 by 1, one card at a time, individually,
    one after another,
    one after the other, one upon another, one upon the other, card by card, a card at a time,
    1 card at a time, in succession, 1x1, one at time, one after the next, one at a go, 1 at at time,
    successively, one x one, 1 x 1, one off at a time
1 time: once
2 times: twice
3 times: thrice
2: couple of, a couple of, a pair of, deuce
3: trey
jack: knave
jacks: knaves
12: a dozen, dozen
through: thru
not: dont, do not, never, doesnt, does not, wont, cant, cannot
that is: thats, which is
that are: which are
you are: youre
you have: youve, youve got, you have got, youll have, you will have
you will: youll
they will: theyll
they are: theyre
here is: heres
there is: theres
i am: im
them: em
ok: okay, alright, all right
about: roughly, approximately, approx, around about, ~
new deck order: ndo, n d o, new pack order, new deck order, brand new deck order, factory order
aronson: aaron son, aaronson, erin son, aarons son
mnemonica: mnem, knee monica, ne monica, pneumonica, nemonica, mnemonic a, tamariz stack, tamariz order
si stebbins: stebbins, si steb, steb, si stebs, stebs, s stebbins,
    si stebbins, sy stebbins, cy stebbins, sigh stebbins
setup: set up, setups, prep, preparation
you: the performer, the magician, performer, the conjuror, the conjurer, the operator, the student,
    the artist, the professor, the magi, the entertainer, the wizard, the demonstrator, the learner, the pupil
face: index side
repeat: rpt, ditto, rinse and repeat, rep
that is: i e, ie, in other words
"""


def _synonyms() -> dict[tuple[str, ...], tuple[str, ...]]:
    entries = (line.partition(":") for line in _SYNONYMS.replace("\n    ", " ").strip().split("\n"))
    return {tuple(way.split()): tuple(read.split()) for read, _, ways in entries for way in ways.split(",")}


SYNONYMS = _synonyms()

# Left out, though the next word remembers that it had one.
ARTICLES = word_set("the your my our teh")
# Left out: none of them changes what happens to the cards.
ADVERBS = word_set("""
    now just simply carefully slowly quickly casually neatly exactly precisely gently cleanly fairly openly
    honestly normally smoothly quietly deliberately dramatically please currently also really very perfectly
    perfect immediately directly nicely squarely boldly briskly calmly firmly softly swiftly smartly clearly
    um uh er erm basically literally still already legit legitimately genuinely nonchalantly briefly lightly
    promptly sharply tidily obviously naturally solemnly triumphantly gingerly kindly merely standard ordinary
    privately real actual actually somehow instantly idly absently innocently neat tidy only regular normal
    simple plain genuine honest quick usual deftly gracefully elegantly loosely visibly plainly coolly
    silently steadily rapidly easily merrily cheerfully proudly grandly gravely politely absentmindedly
    offhandedly unhurriedly leisurely cautiously delicately crisply snappily presently forthwith accordingly
    totally completely entirely fully truly seriously anyway anyhow umm uhh hmm carelessly negligently
    adroitly dexterously skilfully skillfully confidently lazily patiently methodically theatrically
    mysteriously reverently ceremoniously ostentatiously discreetly subtly imperceptibly invisibly noiselessly
    unobtrusively snugly tightly accurately faithfully duly happily sheepishly smugly modestly pls plz
    wretched blessed bloody damn darn blooming humble lonely poor innocent unsuspecting mystery
    exact existing casual fair indifferent gentle flawless meticulously true obvs obv obvi ofc defo deffo tbh
""")

# Of those, these tell an honest deal from a false one.
HONEST = word_set("""
    fairly honestly normally legit legitimately genuinely standard ordinary real regular normal genuine honest
    true fair
""")

# A pattern for the words that leave the rest of a series unsaid.
AND_SO_ON = "(and? (so (on | forth) | etc | etcetera | et cetera | on and on | all way))"

# What is done, and the verbs that say it.
VERBS = {
    "move": (
        "put place move transfer stick bring send shift slide slip tuck drop set lay toss throw pop bung"
        " shove plonk plop chuck insert bury push duck add stack dump slap carry cycle rotate table discard"
        " lose hand rest deposit relocate park give entrust load deliver conceal hide pose shunt whack"
        " sling fling slot feed sneak"
        " smack nudge ease"
        " whip plunk bump scoot shuttle convey wedge jam poke thrust stuff stash pocket settle plant bang"
        " wang reinsert redeposit exile banish relegate demote promote consign dispatch"
    ),
    "find": "find locate",
    "return": "return replace restore",
    "take": (
        "take remove pull draw lift grab extract pluck withdraw fetch strip nab snag fish pinch seize detach"
    ),
    "pick": (
        "pick gather collect scoop assemble reassemble retrieve sweep recombine combine reunite regather"
        " restack"
    ),
    "turn": "turn roll flip flop invert turnover upturn overturn upend",
    "reverse": "reverse",
    "deal": "deal distribute redeal dole",
    "count": "count peel thumb",
    "run": "run",
    "cut": "cut",
    "undercut": "undercut",
    "split": "split divide separate",
    "complete": "complete",
    "weave": "faro weave interlace",
    "shuffle": "shuffle mix",
    "spell": "spell",
    "swap": "swap exchange switch transpose interchange swop trade",
    "palm": "palm cop steal",
    "pass": "pass",
    "show": "show display flash exhibit",
    "spread": "spread fan",
    "square": "square close",
    "hold": "hold keep leave retain",
    "control": "control",
    "force": "force",
    "repeat": "repeat continue",
}
_IRREGULAR = {
    "bring": "brought", "send": "sent", "stick": "stuck", "lay": "laid", "throw": "thrown", "take": "taken",
    "draw": "drawn", "deal": "dealt", "show": "shown", "slide": "slid", "bury": "buried", "carry": "carried",
    "hold": "held", "keep": "kept", "spell": "spelt", "sweep": "swept", "give": "given", "hide": "hidden",
    "find": "found", "steal": "stolen", "withdraw": "withdrawn", "sling": "slung", "fling": "flung",
    "feed": "fed", "lose": "lost",
}  # fmt: skip
_UNCHANGED = word_set("put set cut run spread split undercut thrust")


_PAST = {
    "take": "took",
    "throw": "threw",
    "draw": "drew",
    "withdraw": "withdrew",
    "weave": "wove",
    "give": "gave",
    "steal": "stole",
}


def _forms(verb: str) -> dict[str, str]:
    stems = (verb.removesuffix("e"), verb + verb[-1])
    return {
        **{stem + "ing": "ing" for stem in stems},
        **{stem + "ed": "ed" for stem in stems},
        _IRREGULAR.get(verb, verb): "ed",
        _PAST.get(verb, verb): "ed",
        verb[:-1] + "ies"
        if verb.endswith("ry")
        else verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s"): "s",
        verb: "ed or bare" if verb in _UNCHANGED else "bare",
    }


# Each form of a verb: its meaning, its bare form, and its ending.
VERB_FORMS = {
    form: (meaning, verb, ending)
    for meaning, verbs in VERBS.items()
    for verb in verbs.split()
    for form, ending in _forms(verb).items()
}

# Other names by which notes call an action, and its id.
NICKNAMES = {
    "false cut": "Full-Deck False Cut",
    "false table cut": "Full-Deck False Cut",
    "false cuts": "Full-Deck False Cut",
    "false shuffle": "False Riffle Shuffle",
    "false shuffles": "False Riffle Shuffle",
    "false riffle": "False Riffle Shuffle",
    "blind shuffle": "False Riffle Shuffle",
    "blind riffle shuffle": "False Riffle Shuffle",
    "blind overhand shuffle": "Overhand False Shuffle",
    "blind cut": "Full-Deck False Cut",
    "false overhand": "Overhand False Shuffle",
    "push through": "Push-Through Shuffle",
    "push through false shuffle": "Push-Through Shuffle",
    "zarrow false shuffle": "Zarrow Shuffle",
    "pass": "Classic Pass",
    "2 handed pass": "Classic Pass",
    "double": "Double Lift",
    "triple": "Triple Lift",
    "quadruple lift": "Double Lift",
    "cull": "Spread Cull",
    "milk": "Milk Shuffle",
    "deal seconds": "Second Deal",
    "deal bottoms": "Bottom Deal",
    "hindu": "Hindu Shuffle",
    "glimpse": "Glimpse a Card",
    "burn": "Burn a Card",
    "twist flourish": "Through-the-Fist Flourish",
    "through fist": "Through-the-Fist Flourish",
}
