"""The wordings of where cards go, each with its kind of place. The first that fits is taken."""

from editor.english.words import word_set

A_HAND = "(left | right | other | free | 1)? (hand | hands)"
_TO = "((back | down | up | round | around | in)? (to | on | onto | at | in | into))"
CONTAINERS = word_set("""
    pocket lap box case wallet envelope palm sleeve purse bag hat glass cup coaster lectern napkin
    handkerchief saucer plate book chair
""")
CONTAINER = (
    "(left | right | top | inside | inner | outer | back | front | side | breast | hip | jacket | coat"
    " | shirt | trouser | trousers | pants | vest | waistcoat | hoodie | jeans | jkt | suit | blazer"
    " | apron | cardigan | hat | tail | card | wine | beer)*"
    f" ({' | '.join(sorted(CONTAINERS))})"
)
_NO_PILE = (
    "(! hand | pile | 1 | packet | card | cards | half | stack | portion | pair | ace | king | queen | jack)"
)
_SURFACE = (
    "felt | bench | tray | knee | floor | blanket | rug | carpet | cloth | towel | pad | bed | sofa | couch"
    " | cushion | stool | cooler | dashboard | tailgate | ledge | shelf | grass | crate | barrel | placemat"
    " | workbench"
)
PLACES = (
    (f"{_TO} (its | their) (own | same)? (pile | packet | stack)", "own pile"),
    (
        f"{_TO} (its | their) (own | original | former | old) (place | position | spot) | to (its"
        " | their) (place | position) | where (it | they) came from | back (into | to) same (place"
        " | position | spot) | back where (it | they) (was | were)",
        "back",
    ),
    (
        f"({_TO} | under | inside) (a | its | his | her | (! top | bottom | table | pile | packet"
        f" | deck) W is?)?? {{name {CONTAINER}}}",
        "named",
    ),
    (
        f"{_TO} table (, | [)? (on | to | at)? {{side left | right | middle}} side? {_NO_PILE} (= , | ]"
        " | then | and | fu | fd | $) (! (, | then | and) (left | right | middle))",
        "side",
    ),
    (f"{_TO}? (position | place) N | {_TO}? O (position | place | spot)", "position"),
    (f"({_TO} | back)? O (card? (= from) | down)", "position"),
    (
        "(back? (to | at | in | into)) O (! card | pile | hand | 1 | packet | spectator | player | W (pile"
        " | card))",
        "position",
    ),
    (
        "(into | to | onto) a? left pile? (and a? right (pile | piles) | ,? a? {three middle} pile? ,? and"
        " a? right (pile | piles)?)",
        "pair",
    ),
    (f"{_TO} its {{end top | bottom}} (! card)", "own"),
    (f"{_TO} top | (= on top of) on top", "top"),
    (
        f"{_TO} (bottom | {{face face}} (! you | me | them | him | her | audience | spectator | each))"
        f" | (to | at) {{back back | rear}}",
        "bottom",
    ),
    (
        "(down | back)? (to | on | onto | in | (in | to | into | at) middle of) table (! pile | packet"
        " | cards"
        " | card"
        " | stack) | (before | in front of) (company | audience | everyone)",
        "table",
    ),
    (f"down? (on | onto) (a | his | her)? ({_SURFACE})", "table"),
    (
        "((off | down | over)? to | on) 1? side | aside | away (! from) | a little way off | (to | on"
        " | onto | in | at) (a (new | separate | #2 | different | fresh | clear) | another | other"
        " | an empty) (spot | place | part | bit | area | corner | space) ((of | on) table)? | elsewhere"
        " | somewhere else",
        "apart",
    ),
    (
        "(beside | next to (! (table | bottom | left | right) (, | then | and | fu | fd | $)) | alongside"
        " | (well | a little)? (away | apart) from)",
        "apart",
    ),
    (
        "(separately | apart (! from) | by (itself | themselves) | on (its | their) own | alone"
        " | as a separate card)",
        "apart",
    ),
    (
        "back? down? (in | into | as | to | onto | forming | making | to (form | make) | starting"
        " | to start | beginning | to begin | on) (a"
        " | {one 1} | another | (= new | separate | fresh | single)) {how (single | new | separate | #2"
        " | #3 | fu"
        " | fd"
        " | neat | tidy"
        " | #4 | small | little | squared | tabled | fresh | discard | different | ,)*} (pile | stack"
        " | packet) | ({all all} (in | into | to | on | onto)?)? {only 1} {also fd | fu}? pile | (in"
        " | into) {other another} (= , | and"
        " | then | $) | (to (form | make) | forming | making) {nth O} pile | {own new | separate"
        " | own} pile (= , | ] | $"
        " | then | and)",
        "new",
    ),
    (
        "(in | into | to | onto | between | among | across | forming | making | to (form"
        " | make))? N {how (equal | even | new | fresh | separate | fu | fd | neat | small | little | poker"
        " | bridge"
        " | ,)*} (piles"
        " | hands) | (to | for) {each each of}? N (players | people | spectator | persons | guests | kids)",
        "row",
    ),
    (
        f"(off | over)? {_TO} {{side left | right}} (! to) {_NO_PILE}",
        "side",
    ),
    ("(on | onto) {side middle} (! hand | pile | 1 | packet | card | stack | of)", "side"),
    (f"(off | over)? {_TO} {{hand {A_HAND}}} (! N (, | and | then | fu | fd | $))", "hand"),
    (f"{_TO} middle (! pile | hand | 1 | packet | card | stack)", "middle"),
    (
        "to | in front of | before | for | (in | into | on | onto | under | between) (= W W? W? (hand"
        " | hands | palm | palms))",
        "person",
    ),
    ("(back | to)? under (! down)", "under"),
    (
        "{side left | right} (on table | (= , | and | then | $) (! (, | then | and) (left | right"
        " | middle)))",
        "beside",
    ),
    ("in? between", "between"),
    (
        "down? back? (to | on | onto | in | into | above) | over (= pile | deck | packet | rest | it | them"
        " | (left | right"
        " | middle"
        " | other"
        " | O) (1 | pile | card))",
        "onto",
    ),
    ("back? on (= , | and | then | $)", "top"),
)
# What else is said of a container, by the word that says it.
HOW_STOWED = {
    word: how
    for how, said in {
        "where: in": "in into inside",
        "where: on": "on onto",
        "where: under": "under",
        "whose: his": "his",
        "whose: hers": "her",
        "whose: theirs": "their spectator",
        "another": "other another different #2",
    }.items()
    for word in said.split()
}
