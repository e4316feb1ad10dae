worker: : "${YAHTZEE_DB:?must name a file on a persistent volume, or every restart loses all games}" && exec python bot.py
