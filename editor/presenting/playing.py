"""One turn of Play. It is all the audience's, so the page is sent no card that its player may not see."""

from typing import Any

from editor.notation.layout import spots_of
from editor.presenting.audience import Audience
from editor.presenting.scenes import Moment, Scene
from editor.simulator.play import Ending, Game, Prompt
from editor.simulator.play.prompts import faces_on
from editor.table import Table
from editor.table.cards import BACK, side_name

_MOST_SHOWN = 16
_ROWS = ("pile", "group")
_PROMPTS = {
    "think": "Think of one of these cards. Don’t point to it.",
    "take": "Touch any card.",
    "look": "This is your card. Remember it.",
    "pile": "Which row is your card in?",
    "group": "Which row is your card in?",
    "colour": "What colour is your card?",
    "suit": "What suit is your card?",
    "value": "What is your card’s value?",
    "card": "Here the method has you handle your own card. Point to it.",
    "option": "Which would you like?",
    "number": "Choose a number from {} to {}.",
    "rounds": "How many rounds would you like, from {} to {}?",
    "cut": "Cut the cards. How many do you cut off, from {} to {}?",
    "stop": "How many cards shall be dealt, from {} to {}?",
    "return": "Put your card back. How far down, from {} to {}?",
}
_ENDINGS = {
    "found": "Your card is the {}.",
    "guessed": "Is your card the {}?",
    "vanished": "Look for your card. It is gone.",
    "missed": "That is not your card. The method has missed it.",
    "failed": "The trick has not come out as its method says it should.",
    "ended": "And that is the trick.",
    "stopped": "The method cannot go on from here.",
    "unknowable": "The magician could not know how to go on from here.",
    "no card fits": "No card fits all of those answers. It is easy to lose sight of one.",
}


def turn_json(game: Game) -> dict[str, Any]:
    """The `frames` since the last reply, and then a `scene` with `words`: a `prompt`, or the `ending`."""
    audience, frames = Audience(), list[Scene]()
    moments = [Moment(game.start), *(Moment(step.table, step) for step in game.steps)]
    prompts: dict[int, list[Prompt]] = {}
    for done, answered in game.answered:
        prompts.setdefault(done, []).append(answered)
    # The whole game is watched again, so that the cards glide on from where the page has them.
    for done, moment in enumerate(moments):
        frames += filter(None, [audience.watch(moment)])
        for answered in prompts.get(done, ()):
            _scene_for(answered, moment.table, audience)
            frames = []
    frames = frames[-_MOST_SHOWN:]
    if prompt := game.prompt:
        turn = {
            "scene": _scene_for(prompt, game.table, audience),
            **_prompt_json(prompt, game.table, audience),
        }
    else:
        assert game.ending
        turn = _ending_json(game.ending, game, audience)
    mat = audience.mat(spots_of(game.method))
    for scene in (*frames, turn["scene"]):
        if not scene.get("rows"):
            scene["mat"] = mat
    return turn | {"frames": frames, "cards": audience.looks([*frames, turn["scene"]])}


def _scene_for(prompt: Prompt, table: Table, audience: Audience) -> Scene:
    faces = faces_on(table)
    if prompt.about in _ROWS:
        rows = zip(_labels(prompt), prompt.options, strict=True)
        return audience.show({label: [faces[card] for card in cards] for label, (_, cards) in rows})
    if prompt.about in ("think", "card", "look"):
        name = "Your card" if prompt.about == "look" else "The cards"
        return audience.show({name: [faces[card] for card in prompt.cards]})
    if prompt.about == "take":
        # A card that is reversed or odd-backed stays the performer's secret, unless it lay open already.
        upper = {laid.id: laid.upper for laid in table.everything() if laid.id in table.spread}
        return audience.show({"The cards": [upper.get(card, BACK) for card in prompt.cards]})
    return audience.glance_at(table)


def _labels(prompt: Prompt) -> list[str]:
    if prompt.about in _ROWS:
        return [f"Row {number}" for number in range(1, len(prompt.options) + 1)]
    return [name.capitalize() for name, _ in prompt.options if prompt.about not in ("take", "card")]


def _prompt_json(prompt: Prompt, table: Table, audience: Audience) -> dict[str, Any]:
    words = _PROMPTS[prompt.about]
    if number := prompt.number:
        asked = {"about": "number", "min": number.low, "max": number.high}
        return {"words": words.format(number.low, number.high), "prompt": asked}
    options = _labels(prompt)
    if prompt.about == "option":
        options = [
            audience.name_of(word) if word in table.places else side_name(word) for word, _ in prompt.options
        ]
    return {"words": words, "prompt": {"about": prompt.about, "options": options}}


def _ending_json(ending: Ending, game: Game, audience: Audience) -> dict[str, Any]:
    scene = audience.glance_at(game.table)
    if ending.face and ending.face not in (look["side"] for look in audience.looks([scene]).values()):
        scene = audience.show({"Your card": [ending.face]})
    if last := game.steps[game.replied_at :][-1:]:
        # What the last step showed in passing stays up, since it may be the climax.
        scene["seen"] = audience.beats(last[0])
    words = "You thought of the {}." if game.candidates and ending.kind == "found" else _ENDINGS[ending.kind]
    return {"ending": ending.kind, "scene": scene, "words": words.format(side_name(ending.face))}
