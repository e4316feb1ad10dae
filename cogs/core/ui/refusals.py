"""The private line for each thing that cannot be done."""

from yahtzee import errors
from yahtzee.game import MAX_PLAYERS
from yahtzee.players import Player

from ..place import Member
from .names import Names

APOLOGY = "Sorry, something went wrong on my side. Your game is as it was, so please try again."
NOT_SAVED = "I can't save or look up anything just now. Your game is as it was: try again soon."
RESTARTING = "I'm restarting. Your game is saved, so try that again in a moment."
NOT_SHOWN = (
    "Sorry, I could not show that, but nothing is lost. "
    "Try again, or bring your game back with the command that began it."
)
UNKNOWN_CONTROL = "I don't know that button or its game. `/yahtzee start` brings up yours."
OUT_OF_DATE = "That was out of date. The channel shows how things stand now."
CANCELLED = "Nothing has changed."
MAY_NOT_WRITE = "You may not send messages in this channel, so I post none for you."
JUST_POSTED = "That button has just posted here. It can again after ten minutes."
BOTS_DO_NOT_PLAY = "Bots don't play. For a computer opponent, use `/yahtzee start computer:`."
UNKNOWN_CHANNEL = "I cannot find that channel. If I am not in this server, invite me first."
ALONE_HERE = "Nobody else can play in a DM with me. Use the command where your friend can see it."
REPLIES_ARE_PRIVATE = (
    "This server keeps my replies to you private, so nobody else could see the game. "
    "You can play alone here, or ask a manager to add me or to allow Use External Apps."
)
NOBODY_SAW_IT = (
    "Discord showed that to you alone, so I have called it off, and nobody was invited. "
    "It does so in slow mode, or where you may not send messages or embed links. "
    "Try again in a moment, or in another channel."
)

_LINES = {
    errors.GameOver: "That one is over, so there is nothing left to play.",
    errors.NotPlaying: "You are not playing in this one. `/yahtzee start` begins your own game.",
    errors.NotJoinedYet: "You are not playing yet. Press **Join** to take a seat.",
    errors.NotYourTurn: (
        "It's not your turn yet. I'll ping you when it is. "
        "After five idle minutes you can **Skip** them, under **More**."
    ),
    errors.Skipped: "You were skipped while you were away. Press **Join** to play on.",
    errors.CardFull: "Your card is full. The game ends when the others have finished.",
    errors.HasLeft: "You left this game. `/yahtzee start` begins a new one.",
    errors.AlreadySeated: "You are already in this game.",
    errors.NotInvited: "This game is for those who were invited. `/yahtzee start` begins your own.",
    errors.CardUnfinished: "Only a player whose card is full can do that.",
    errors.StillBeingPlayed: "Someone is still playing.",
    errors.TooLateToJoin: "Joining closed with the first score. `/yahtzee start` begins a game.",
    errors.GameFull: f"A game seats {MAX_PLAYERS}, counting the computer and those invited.",
    errors.OwnTurn: "It's your own turn. Skip is for when another player has gone quiet.",
    errors.NoRollsLeft: "That was your last roll. Pick a box to score in.",
    errors.NothingToRoll: "All five dice are held. Release some to roll them, or pick a box.",
    errors.NoSuchDice: "Those dice are not on the table.",
    errors.BoxTaken: "That box is already filled.",
    errors.JokerForbids: "This joker cannot go there. The menu lists the boxes that it can go in.",
    errors.NotChallenged: "Only the one who was challenged can answer. You can withdraw.",
    errors.NotChallenger: "Only the challenger can withdraw. You can decline.",
    errors.AlreadyAnswered: "This challenge has already been answered.",
    errors.NoHandToPlay: "There is no hand left to play.",
    errors.HandsUnfinished: "Finish your own hands first.",
}


def explain(error: errors.IllegalMove) -> str:
    return _LINES[type(error)]


def cannot_see(member: Member) -> str:
    name = Names.of_members(member).of(Player(member.id))
    return f"{name} cannot see this channel, so could not play here."


def not_pinged(names: str) -> str:
    return f"I did not ping {names}, as your last invitation did so less than ten minutes ago."
