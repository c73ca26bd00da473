"""What the live game says, as HTML. All that comes from a learner is escaped here."""

from html import escape

from snakekit.engine.parts import OUR_PARTS
from snakekit.engine.rules import hits_wall
from snakekit.learner.work import Work
from snakekit.live.keys import KeyMap
from snakekit.live.match import Match
from snakekit.live.parts import Lineup, is_ours

GO_ON = "Click the board to go on."
PAUSES = {
    "asked": "Press Space or click the board to go on.",
    "away": f"The notebook has the keyboard again.\n{GO_ON}",
    "busy": f"Python was busy, so the snake waited.\n{GO_ON}",
    "lost": f"Python lost touch with this page, so unseen ticks were undone.\n{GO_ON}",
}
# Python cannot know when these are true, so they are always there, and the page uncovers them.
WARNINGS = (
    '<div class="snakekit-warning snakekit-waiting">'
    "Waiting for Python. It is busy, or out of reach.</div>"
    '<div class="snakekit-warning snakekit-no-keys">This page lacks ipyevents, so keys cannot '
    "reach the game. Use the arrow buttons, and run snakekit doctor in a terminal.</div>"
)


def overlay(match: Match, keys: KeyMap | None, reviewing: bool) -> str:
    """Return what lies over the board. `keys` is None when a pilot steers."""
    if match.state == "playing":
        return WARNINGS
    if match.state == "broken":
        return WARNINGS + strip(f"Stopped on tick {match.last}. The reason is under the board.")
    if reviewing:
        next_up = "play again" if match.state == "over" else f"go on from tick {match.last}"
        return WARNINGS + strip(f"Click the board to {next_up}.")
    title, lines = announcement(match, keys)
    cells, height = match.frames[0].cells, match.players[0].game.height
    side = "low" if cells and cells[0][1] < height / 2 else "high"  # keep the head in sight
    text = "".join(f"<div>{escape(line)}</div>" for line in lines)
    return f'{WARNINGS}<div class="snakekit-card {side}" role="status"><b>{title}</b>{text}</div>'


def strip(text: str) -> str:
    return f'<div class="snakekit-strip" role="status">{text}</div>'


def announcement(match: Match, keys: KeyMap | None) -> tuple[str, list[str]]:
    if match.state == "paused":
        return "Paused", PAUSES[match.pause_reason].splitlines()
    if match.state == "ready":
        return "Click to play", [steering(len(match.players), keys), "Space pauses. Escape leaves."]
    scores = [frame.score for frame in match.frames]
    again = "Click the board to play again."
    if len(scores) == 1:
        title = "You win!" if match.frames[0].status == "won" else "Game over"
        return title, [f"Score {scores[0]} · Best {match.best}", again]
    title = "A draw" if scores[0] == scores[1] else f"Player {scores.index(max(scores)) + 1} wins!"
    return title, [f"{scores[0]} to {scores[1]}", again]


def steering(players: int, keys: KeyMap | None) -> str:
    if keys is None:
        return "The pilot steers."
    if players == 1:
        return f"Steer with {keys.describe(0)}"
    return f"Player 1: {keys.describe(0)} · Player 2: {keys.describe(1)}"


def moment(match: Match) -> str:
    """Return the tick in view in words, for reading coordinates off and for screen readers."""
    if match.state == "playing":
        return ""
    boards = [
        f"head {frame.cells[0] if frame.cells else None}, "
        f"length {len(frame.cells)}, food {frame.food}"
        for frame in match.frames
    ]
    return f"Tick {match.viewing} of {match.last}: {' · '.join(boards)}"


def credits(lineup: Lineup) -> str:
    """Return which parts are the learner's."""
    theirs = [
        name for name in OUR_PARTS if name in lineup.parts and not is_ours(lineup.parts[name])
    ]
    chips = " ".join(chip(name, lineup) for name in theirs)
    if lineup.pilot and not is_ours(lineup.pilot):
        chips = f'<code class="snakekit-part">pilot</code> {chips}'.strip()
    rest = ", and ours for the rest." if len(theirs) < len(OUR_PARTS) else "."
    whose = f"Running on your {chips}{rest}" if chips else "Running on our code."
    return "".join(f"<div>{line}</div>" for line in [whose, *map(escape, lineup.notes)])


def chip(name: str, lineup: Lineup) -> str:
    own_name = getattr(lineup.parts[name], "__name__", name)
    if name == "body":
        label = own_name
    else:
        label = name if own_name in (name, "<lambda>") else f"{name}={own_name}"
    saved = " <small>saved</small>" if name in lineup.saved else ""
    return f'<code class="snakekit-part">{escape(label)}{saved}</code>'


def report(match: Match) -> str:
    """Return what went wrong, and what the learner's parts printed."""
    html = ""
    if match.problem:
        html += (
            f'<div class="snakekit-problem" role="alert"><b>Stopped on tick {match.last}.</b>'
            f"<pre>{escape(str(match.problem))}</pre>"
            "Press Back to see what led here. Then change your code, and run the code cells again."
            "</div>"
        )
    game = match.players[0].game
    heads = [frame.cells[0] for frame in match.frames if frame.cells]
    if any(hits_wall(head, game.width, game.height) for head in heads):
        html += "<div>The snake's head is off the board. Pause, then press Back to see why.</div>"
    if printed := [line for player in match.players for line in player.printed]:
        lines = escape("\n".join(printed))
        html += f'<div>Your code printed:</div><pre class="snakekit-printed">{lines}</pre>'
    return html


def work_done(work: Work | None, tick: int) -> str:
    if work is None:
        text = "No move on this tick." if tick else "The work of each move will show here."
    else:
        text = f"This move: lines run <b>{work.lines}</b>"
        if work.reads or work.writes:
            text += f" · slots read <b>{work.reads}</b> · written <b>{work.writes}</b>"
    return f'<div class="snakekit-work">{text}</div>'
