"""Python runs this at start-up: it points discord.py at the stand-in, or ends the process."""

import os
import traceback
from functools import partialmethod

try:
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from discord.state import ConnectionState

    assert Route.BASE
    assert DiscordWebSocket.DEFAULT_GATEWAY
    address = f"127.0.0.1:{int(os.environ['STAND_IN_PORT'])}"
    Route.BASE = f"http://{address}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    # discord.py waits two seconds for more servers before it is ready. The stand-in has none.
    ConnectionState.__init__ = partialmethod(ConnectionState.__init__, guild_ready_timeout=0.1)
except BaseException:
    traceback.print_exc()
    os._exit(99)
