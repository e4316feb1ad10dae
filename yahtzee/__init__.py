"""The rules of Yahtzee and of the duel, as frozen values. The source of dice is passed in."""
