"""A way through every screen. It finds controls by their actions, so it works in any language."""

import re

from yahtzee import shortcuts

from .driver import SCORE, control, controls, label


async def games(w):
    w.dice.queue("44623")
    await w.slash(w.ada, "start", computer="perfect")
    yield "board-first", w.ada
    await sensibly(w, w.ada, turns=6)
    await w.press(w.ada, "yz:keep")
    yield "board-computer", w.ada
    await w.press(w.ada, "yz:hint")
    yield "hint-question", w.ada
    await w.confirm(w.ada, "yz:helped")
    yield "hint", w.ada
    await w.press(w.bo, "yz:roll")
    yield "refusal", w.bo
    await sensibly(w, w.ada, turns=7)
    yield "board-computer-result", w.ada
    await w.press(w.ada, "yz:review")
    yield "review", w.ada
    await w.confirm(w.ada, "yz:mistakes")
    yield "review-step", w.ada
    await w.slash(w.ada, "practice")
    yield "practice", w.ada
    await w.score(w.ada, message=w.latest(w.ada))
    yield "practice-answer", w.ada

    w.dice.queue("66666", "12345", "23456", "33333")
    await w.slash(w.ada, "start", friend=w.bo)
    yield "board-invitation", w.bo
    await w.press(w.bo, "yz:join")
    await w.score(w.ada, "yahtzee")
    yield "board-two", w.bo
    await w.press(w.ada, "yz:more")
    yield "more", w.ada
    await w.score(w.bo, "large_straight")
    await w.score(w.ada, "large_straight")
    await w.score(w.bo, "yahtzee")
    await sensibly(w, w.ada, w.bo, turns=11)
    yield "result", w.ada

    w.dice.queue("55555", "44444", "12356", "1", "2")
    await w.slash(w.bo, "start")
    await w.score(w.bo, "yahtzee")
    yield "board-joker", w.bo
    await w.score(w.bo, "fours")
    await w.press(w.bo, "yz:roll")
    await w.press(w.bo, "yz:roll")
    yield "board-last-roll", w.bo
    await sensibly(w, w.bo, turns=11)
    yield "result-solo", w.bo

    names = ("Wolfeschlegelsteinhausenberger W", "山田太郎", "مريم", "**Zoë** `@everyone`", "Ольга")
    crowd = [w.ada, *map(w.member, names)]
    await w.slash(w.ada, "start")
    for seated, member in enumerate(crowd[1:], start=2):
        await w.press(member, "yz:join")
        if seated == 3:
            yield "board-three", w.ada
    await w.play_out(*crowd, rounds=2)
    await w.score(w.ada)
    yield "board-six", w.ada
    await w.env.advance_time(301)
    await w.more(w.ada, "yz:skip")
    await w.more(crowd[5], "yz:leave")
    yield "leave", crowd[5]
    await w.confirm(crowd[5], "yz:quit")
    await w.play_out(*crowd[2:5], rounds=1)
    await w.play_out(w.ada, *crowd[2:5], rounds=10)
    yield "result-so-far", w.ada
    await w.press(w.ada, "yz:review")
    yield "review-six", w.ada


async def duels(w):
    await w.slash(w.ada, "duel", opponent=w.bo)
    yield "duel-challenge", w.bo
    await w.press(w.bo, "yz:accept")
    yield "duel-accepted", w.ada
    worst = control(w.latest(w.bo), "yz:retry_hands")["options"][:3]
    await w.pick(w.bo, "yz:retry_hands", *(option["value"] for option in worst))
    yield "duel-hand", w.bo
    await w.pick(w.bo, "yz:strategy", "best.0")
    yield "duel-strategy", w.bo
    await w.confirm(w.bo, "yz:delegate")
    await w.press(w.bo, "yz:hands")
    yield "duel-waiting", w.bo
    await w.press(w.ada, "yz:hands")
    await w.confirm(w.ada, "yz:done")
    yield "duel-result", w.ada
    await w.slash(w.ada, "duel", opponent=w.bo, games=100, dice=10, sides=20)
    await w.press(w.bo, "yz:accept")
    yield "duel-large-hand", w.bo
    guest = w.member("山田太郎")
    await w.slash(w.ada, "duel", opponent=guest, games=3, dice=8, level="full")
    await w.press(guest, "yz:accept")
    yield "duel-large-result", w.ada


async def records(w):
    for _ in range(3):
        await w.slash(w.ada, "start", rules="quick")
        await sensibly(w, w.ada, turns=13)
    await w.slash(w.ada, "start", rules="yatzy", computer="medium", friend=w.bo)
    await sensibly(w, w.ada, turns=7)
    yield "board-yatzy", w.ada
    await w.slash(w.bo, "daily")
    yield "daily-board", w.bo
    await w.slash(w.bo, "games")
    yield "games", w.bo
    await w.slash(w.ada, "games")
    await w.confirm(w.ada, "yz:history")
    yield "history", w.ada
    await w.pick(
        w.ada,
        "yz:finished_card",
        control(w.latest(w.ada), "yz:finished_card")["options"][0]["value"],
    )
    yield "history-card", w.ada
    await w.slash(w.bo, "daily")
    await w.play_out(w.bo, private=True)
    await w.slash(w.ada, "daily")
    await sensibly(w, w.ada, turns=13, private=True)
    yield "daily", w.ada
    await w.confirm(w.ada, "yz:share")
    yield "daily-shared", w.bo
    for name, command, options in (
        ("stats", "stats", {}),
        ("leaderboard", "leaderboard", {}),
        ("leaderboard-empty", "leaderboard", {"board": "skill"}),
        ("forget", "forget", {}),
        ("preferences", "preferences", {}),
        ("help", "help", {}),
    ):
        await w.slash(w.ada, command, **options)
        yield name, w.ada
    for option in control(w.latest(w.ada), "yz:help")["options"]:
        await w.pick(w.ada, "yz:help", option["value"])
        yield f"help-{option['value']}", w.ada


async def contests(w):
    manager = w.manager()
    await manager.slash(w.channel, "yahtzee setup", channel=w.channel)
    await w.slash(manager, "setup")
    yield "setup", manager
    await w.env.advance_time(86400)
    await w.press(w.ada, "yz:(daily|enter)")
    await sensibly(w, w.ada, turns=13, private=True)
    await w.env.advance_time(10)
    yield "board-daily-post", w.bo
    await w.slash(w.ada, "tournament")
    for number, member in enumerate((w.ada, w.bo, *map(w.member, ("Cy", "Di", "Ed", "Flo")))):
        await w.press(member, "yz:(daily|enter)")
        await w.play_out(member, rounds=number, private=True)  # So that the scores differ.
        await sensibly(w, member, turns=13 - number, private=True)
    await w.press(manager, "yz:(daily|enter)")
    await sensibly(w, manager, turns=4, private=True)
    yield "tournament-card", manager
    await w.press(manager, "yz:standings")
    yield "tournament-standings", manager
    await w.env.advance_time(10)
    yield "board-tournament", w.ada
    await w.env.advance_time(1800)
    yield "board-tournament-result", w.ada
    await w.press(manager, "yz:standings")
    yield "tournament-own", manager


async def end_game(w):
    """Jo has finished on 69, and Kim needs 24 in Chance."""
    w.channel = w.guild.create_text_channel("end-game")
    jo, kim = w.member("Jo"), w.member("Kim")
    w.dice.queue(*["12346"] * 24, "44456", "44466")
    await w.slash(jo, "start", friend=kim)
    await w.press(kim, "yz:join")
    await w.play_out(jo, kim, rounds=12)
    await w.score(jo)
    await w.press(kim, "yz:hint")
    await w.confirm(kim, "yz:helped")
    yield "hint-to-win", kim
    w.dice.queue("11234")
    await w.press(kim, "yz:roll")
    await w.score(kim)
    await w.press(kim, "yz:review")
    yield "review-lost-chance", kim


async def loose_ends(w):
    """What is left when someone stays away."""
    w.channel = w.guild.create_text_channel("loose-ends")
    gus, hal, manager = w.member("Gus"), w.member("Hal"), w.manager()
    await w.slash(gus, "daily")
    await w.play_out(gus, private=True)
    await w.env.advance_time(2 * 86400)
    await w.slash(gus, "daily")
    yield "daily-missed", gus

    await w.slash(gus, "start", friend=hal)
    await w.play_out(gus)
    yield "board-seat-waiting", gus
    await w.press(gus, "yz:end")
    yield "end-game", gus
    await w.press(hal, "yz:more")
    yield "more-invited", hal
    await w.press(hal, "yz:join")
    await w.score(hal)
    await w.press(gus, "yz:more")
    yield "more-finished", gus
    await w.env.advance_time(6 * 86400 + 1)
    yield "board-warning", hal

    await w.slash(gus, "leaderboard", board="season")
    yield "leaderboard-season", gus

    await w.slash(gus, "duel", opponent=hal, games=3)
    await w.press(hal, "yz:accept")
    await w.confirm(hal, "yz:done")
    yield "board-duel-half-played", hal

    await w.slash(gus, "tournament")
    await w.press(gus, "yz:standings")
    await w.confirm(gus, "yz:ask_to_cancel")
    yield "tournament-cancel", gus
    await w.slash(manager, "forget", member=hal)
    yield "clear", manager
    await w.env.advance_time((32 - w.env.now().day) * 86400)
    await manager.slash(w.channel, "yahtzee setup", channel=w.channel)
    yield "board-champion", gus
    post = w.board
    await w.env.advance_time(86400)
    await w.press(gus, "yz:(daily|enter)", post)
    yield "daily-over", gus
    await w.slash(gus, "leaderboard", board="season")
    yield "leaderboard-new-season", gus


async def tour(w):
    """Every screen as it appears: its name, who sees it, and its message."""
    for scenes in (games, duels, records, contests, end_game, loose_ends):
        async for name, viewer in scenes(w):
            yield name, viewer, w.board if name.startswith("board") else w.latest(viewer)


async def sensibly(w, *members, turns, private=False):
    """Take the first Keep until there is a box on a button, and then the highest of those."""
    await w.skip_ahead(w.board_of(members[0], private), members * (turns - 1), _sensible_move)
    for member in members:
        while not (boxes := controls(shown := w.board_of(member, private), SCORE)):
            await w.press(member, "yz:keep" if controls(shown, "yz:keep") else "yz:roll", shown)
        highest = max(boxes, key=lambda box: max(map(int, re.findall(r"\d+", label(box)))))
        await w.press(member, highest["custom_id"], shown)


def _sensible_move(game):
    dice, card = game.turn.dice, game.seat.card
    likely = shortcuts.boxes_to_stop_on if game.rolls_left else shortcuts.boxes_to_weigh
    if boxes := likely(dice, card):
        return max(boxes, key=game.offers.get)
    return next(iter(shortcuts.holds(dice, card)), game.turn.kept)
