"""The everyday English around a handling: verbs that move no card, and things that are not cards."""

from functools import lru_cache

from editor.english.words import word_set

SPEAKING = word_set("""
    say said tell told ask explain claim announce remark mention patter talk chat joke remind promise insist
    comment boast bet line script gag declare mutter whisper recite apologise apologize admit stress emphasise
    emphasize call name predict shout yell cry exclaim chant sing murmur observe assure warn confess quip
    reply answer protest describe narrate swear brag complain suggest speak inform state proclaim wonder
""")
GESTURES = word_set("""
    snap wave blow rub tap smile pause wait point look stare gaze frown wink shrug nod bow breathe relax
    gesture click wiggle concentrate think act enjoy watch note notice remember memorise memorize check
    practise practice thank grin sigh laugh clap accept listen build cast hover flick touch stroke peek glance
    lower tip tilt beat pat kiss sniff knock waggle beam smirk gloat bask squint hum whistle cough chuckle
    giggle curtsey pray gulp yawn sneeze wince blush swagger shudder tremble commiserate sympathise sympathize
    celebrate
""")
# What follows one of these is believed or spoken of, and not done.
THINKING = word_set("""
    think thought believe know knew known suspect assume suppose imagine expect convince realise realize guess
    reckon hope doubt feel felt understand understood seem appear prove
""")
# Whatever is done to a card by these, it stays as it lies.
INERT = (
    SPEAKING
    | GESTURES
    | THINKING
    | word_set("""
    see saw seen admire examine inspect study regard eye view verify confirm compare recognise recognize
    identify spot read hear heard sense witness recall forget forgot forgotten learn learnt teach taught
    rehearse master drill film record write wrote written jot list log photograph love like hate prefer fancy
    trust blame mind miss need want wish deserve owe own buy bought sell sold borrow lend lent publish invent
    credit cover discuss review recommend sign mark initial indicate exhibit present reveal expose demonstrate
    show shown display flash hold held keep kept grip cradle square spread fan tidy neaten straighten fool
    amaze astonish baffle surprise impress amuse entertain tease thrill delight floor fry kill slay stun
    puzzle bore annoy confuse distract misdirect challenge dare invite encourage congratulate praise reassure
    greet welcome meet met address face help hurry rush ham overdo overthink underplay oversell savour savor
    relish earn nail botch fluff ruin spoil wreck waste worry bother fuss mean meant matter represent play
    resemble contain include consist belong depend work happen cost last live exist vanish disappear reappear
    materialise arrive rise rose risen jump change transform stay remain sit sat lie lain wear wore text email
    ring phone message subscribe post share visit improve polish fix tighten perfect time hypnotise hypnotize
    charm command scold introduce warm stop start begin began finish end open react gasp scream cheer applaud
    groan decide agree allow require resist avoid feign guard protect treasure cherish
""")
)
# These are inert when said of "it", but "play the top card" handles one.
AMBIVALENT = word_set("""
    change play sell sold face expose reveal lower present start begin began end finish open help introduce
    allow tip tilt flick cast build lend buy bought borrow share post cover fix
""")
PEOPLE = word_set("""
    i you we he she they spectator audience everyone everybody people nobody someone somebody anyone anybody
    person child children kid kids man woman men women boy girl gentleman friend friends guest guests crowd
    folks student students reader conjuror conjurer operator mum mom dad grandad grandpa grandma nan gran
    uncle aunt brother sister wife husband teacher partner assistant company laymen magicians heckler hecklers
    class pupil pupils camper campers mother father son daughter cousin neighbour neighbor customer client
    host bride groom player players public viewers listener listeners
""")
# A verb of handling that has one of these for its object handles no cards.
PROPS = word_set("""
    time moment beat breath bow pause sip drink glass tea coffee beer kettle applause credit praise money cash
    tip tips bet bets wager coin coins chip chips ring key keys pen pencil marker paper sheet handout notebook
    notes note prediction wand hat cap napkin handkerchief silk salt dust candle phone camera video mirror
    clock timer metronome watch music song lights light curtain chair seat stage room door voice eye eyes
    eyebrow eyebrows head gaze elbow elbows shoulder shoulders arm arms sleeve sleeves cuffs knuckles throat
    mouth nose chin feet body smile grin expression attention focus tension suspense drama mood scene tone
    pace tempo rhythm speed timing story tale joke jokes patter chatter script lines speech question questions
    word words trick tricks effect routine show act lesson homework practice rehearsal care trouble effort
    nerve temper patience confidence contact gesture gestures fuss magic mistake mistakes reaction reactions
    laugh laughs look peek guess chance advice idea secret point fun ceremony wink flourish shrug sigh nod tap
    rub snap squeeze shake flick wave minute minutes angles silence surprise moral reveal climax finale ending
    punchline payoff version method methods ingredients instructions directions overview summary intro
    introduction test drill exercise usage remarks issues snacks lunch dinner pint pints pic feedback result
    results errors shot footage dollar dollars quid fiver tenner angle job air attitude manner charm
    conclusion diary waffle banter spiel byplay wine whisky cuppa biscuit biscuits cake sweets bill winnings
    prize reward fee raffle glory compliments cheers congratulations ovation glasses spectacles lamp telly
    radio oven breakfast supper bus train taxi nap stroll photo selfie autograph encore exit excuses apologies
    impression fib yarn
""")
INTERJECTIONS = word_set("""
    stop done finished end applause gasps gasp ta tada voila boom bam magic magical easy lol haha hi hello hey
    dear thanks cheers enjoy wow yay nice lovely great good well big surprise reveal climax fin bingo presto
    abracadabra yeah yes anyway anyhow right sure however therefore thus hence indeed besides though simples
    sorted perfect slow slower fast faster loud careful important easy obviously ha hmm phew oof voilà shazam
    blackout red black omg oh ok bye btw haha lmao
""")
AUXILIARIES = word_set("""
    is are was were be been am has have had will would can could should shall might may must does did isnt
    arent wasnt werent hasnt havent didnt wouldnt couldnt shouldnt ill ive weve wed theyve theyd hes shes itll
""")
# Adverbs that may stand before a verb, and do not end in -ly.
OFTENS = word_set(
    "always often sometimes also even then next first last again please soon later each both all here there"
)
PREPOSITIONS = word_set("""
    in on at to from by with as into onto over under off up down across through between for of about without
    behind above after before like than near beside around during against towards toward per out away aside
    back
""")
CONJUNCTIONS = word_set("""
    and or but so then if unless because since when whenever while whilst until till where why how what which
    who that though although whether whatever whichever whoever however cuz cos coz
""")


@lru_cache(maxsize=4096)
def stems(word: str) -> frozenset[str]:
    """The verbs that a word may be a form of."""
    found = {word, word.removesuffix("s"), word.removesuffix("es")}
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            found |= {stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem}
    return frozenset(found | ({word[:-3] + "y"} if word.endswith(("ies", "ied")) else set()))


def is_one_of(word: str, verbs: frozenset[str]) -> bool:
    return not verbs.isdisjoint(stems(word))
