"""Why the engine refuses something."""


class BadInput(ValueError):
    """Dice, a scorecard or a setting that cannot be. The message names the cause."""


class IllegalMove(Exception):
    """A move that the rules do not allow now."""


class GameOver(IllegalMove):
    pass


class NotPlaying(IllegalMove):
    pass


class NotJoinedYet(NotPlaying):
    pass


class NotYourTurn(IllegalMove):
    pass


class Skipped(IllegalMove):
    pass


class CardFull(IllegalMove):
    pass


class HasLeft(IllegalMove):
    pass


class WasDropped(IllegalMove):
    pass


class AlreadySeated(IllegalMove):
    pass


class NotInvited(IllegalMove):
    pass


class CardUnfinished(IllegalMove):
    pass


class TooLateToJoin(IllegalMove):
    pass


class GameFull(IllegalMove):
    pass


class OwnTurn(IllegalMove):
    pass


class NoRollsLeft(IllegalMove):
    pass


class NothingToRoll(IllegalMove):
    pass


class NoSuchDice(IllegalMove):
    pass


class BoxTaken(IllegalMove):
    pass


class JokerForbids(IllegalMove):
    pass


class NotChallenged(IllegalMove):
    pass


class NotChallenger(IllegalMove):
    pass


class WrongStage(IllegalMove):
    """Such as answering a challenge twice, or playing a hand in a duel that is not under way."""


class HandsUnfinished(IllegalMove):
    pass
