"""Python runs this at start-up: it points discord.py at the stand-in, or ends the process."""

import os
import traceback

try:
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    assert Route.BASE
    assert DiscordWebSocket.DEFAULT_GATEWAY
    address = f"127.0.0.1:{int(os.environ['STAND_IN_PORT'])}"
    Route.BASE = f"http://{address}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    if tables := os.environ.get("SOLVED_TABLES"):
        # Solving again at each of the tests' many starts would take most of their time.
        import numpy

        from yahtzee.solver import advisor

        advisor.solve = lambda e: numpy.load(f"{tables}/{e.rules.name}-{e.upper.wins.max()}.npy")
except BaseException:
    traceback.print_exc()
    os._exit(99)
