"""The private line for each thing that cannot be done."""

from yahtzee import errors

from .buttons import JOIN, MORE
from .language import later

APOLOGY = later(
    "Sorry, something went wrong on my side. Your game is as it was, so please try again."
)
NOT_SAVED = later(
    "I can't save or look up anything just now. Your game is as it was: try again soon."
)
RESTARTING = later("I'm restarting. Your game is saved, so try that again in a moment.")
NOT_SHOWN = later(
    "Sorry, I could not show that, but nothing is lost. "
    "Try again, or bring your game back with the command that began it."
)
UNKNOWN_CONTROL = later("I don't know that button or its game. `/yahtzee start` brings up yours.")
OUT_OF_DATE = later("That was out of date. The channel shows how things stand now.")
HAS_NO_CHANNEL = later(
    "This game has lost its channel. Its players can bring it here with **Show again**, in "
    "`/yahtzee games`."
)
JUST_MOVED = later("This game has just been moved. It can be moved again after ten minutes.")
MOVED = later("This game has moved to <#{channel_id}>.")
NOT_OPEN = later("This game is not open to new players now. `/yahtzee start` begins your own.")
CANCELLED = later("Nothing has changed.")
MAY_NOT_WRITE = later("You may not send messages in this channel, so I post none for you.")
JUST_POSTED = later("That button has just posted here. It can again after ten minutes.")
BOTS_DO_NOT_PLAY = later(
    "Bots don't play. For a computer opponent, use `/yahtzee start computer:`."
)
CANNOT_SEE = later("{name} cannot see this channel, so could not play here.")
PINGED_TEN = later(
    "I did not ping {names}, as your invitations have pinged ten people in the last ten minutes."
)
PINGED_BEFORE = later(
    "I did not ping {names}, as your last invitation did so less than ten minutes ago."
)
UNKNOWN_CHANNEL = later("I cannot find that channel. If I am not in this server, invite me first.")
ALONE_HERE = later(
    "Nobody else can play in a DM with me. Use the command where your friend can see it."
)
REPLIES_ARE_PRIVATE = later(
    "This server keeps my replies to you private, so nobody else could see the game. "
    "You can play alone here, or ask a manager to add me or to allow Use External Apps."
)
NOBODY_SAW_IT = later(
    "Discord showed that to you alone, so I have called it off, and nobody was invited. "
    "It does so in slow mode, or where you may not send messages or embed links. "
    "Try again in a moment, or in another channel."
)
NOT_IN_THREAD = later(
    "I am not in this private thread, so reminders, standings and results here wait for someone's "
    "tap. Mention me in a message here, which adds me."
)
NOT_SEEN_SINCE_MOVED = later(
    "This game was moved here, and someone has not played in it since. "
    "They may not see this channel, so it cannot be ended without them."
)

_LINES = {
    errors.GameOver: later("That one is over, so there is nothing left to play."),
    errors.NotPlaying: later(
        "You are not playing in this one. `/yahtzee start` begins your own game."
    ),
    errors.NotJoinedYet: later("You are not playing yet. Press **{join}** to take a seat."),
    errors.NotYourTurn: later(
        "It's not your turn yet. I'll ping you when it is. "
        "If a player is idle for five minutes, you can **Skip** them under **{more}**."
    ),
    errors.Skipped: later("You were skipped while you were away. Press **{join}** to play on."),
    errors.CardFull: later("Your card is full. The game ends when the others have finished."),
    errors.HasLeft: later("You left this game. `/yahtzee start` begins a new one."),
    errors.WasDropped: later(
        "You ran out of time in this game. `/yahtzee start` begins a new one."
    ),
    errors.AlreadySeated: later("You are already in this game."),
    errors.NotInvited: later(
        "This game is for those who were invited. `/yahtzee start` begins your own."
    ),
    errors.CardUnfinished: later("Only a player whose card is full can do that."),
    errors.TooLateToJoin: NOT_OPEN,
    errors.GameFull: later("A game seats six, counting the computer and those invited."),
    errors.OwnTurn: later("It's your own turn. Skip is for when another player has gone quiet."),
    errors.NoRollsLeft: later("That was your last roll. Pick a box to score in."),
    errors.NothingToRoll: later(
        "All five dice are held. Release some to roll them, or pick a box."
    ),
    errors.NoSuchDice: later("Those dice are not on the table."),
    errors.BoxTaken: later("That box is already filled."),
    errors.JokerForbids: later(
        "This joker cannot go there. The menu lists the boxes that it can go in."
    ),
    errors.NotChallenged: later("Only the one who was challenged can answer. You can withdraw."),
    errors.NotChallenger: later("Only the challenger can withdraw. You can decline."),
    errors.WrongStage: OUT_OF_DATE,
    errors.HandsUnfinished: later("Finish your own hands first."),
}


def explain(error: errors.IllegalMove, board_language: str) -> str:
    join, more = (label.in_language(board_language) for label in (JOIN, MORE))
    return _LINES[type(error)].format(join=join, more=more)
