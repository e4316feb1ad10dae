"""A server's settings."""

from yahtzee.rules import Rules

from ..core.ui import text
from ..core.ui.screen import Button, Control, Embed, Screen

SETUP = "With Manage Server: see or change this server's settings"
SETUP_OPTIONS = {
    "channel": "Where the daily is posted each day",
    "rules": "For games, tournaments and leaderboards that name none",
}
MANAGERS_ONLY = "Settings belong to a server, and take the Manage Server permission."
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
}


def missing_permission(name: str, channel_id: int) -> str:
    return f"I cannot post in <#{channel_id}>: I lack the **{PERMISSIONS[name]}** permission there."


def settings(daily_channel: int | None, rules: Rules) -> Screen:
    body = text.lines(
        f"The daily is posted in <#{daily_channel}>."
        if daily_channel
        else "The daily is not posted.",
        f"The default rules are `{rules.name}`.",
    )
    embed = Embed(
        "This server's settings", body, footer="Change them with /yahtzee setup's options"
    )
    off = [Button("Stop posting the daily", Control("daily_off"))] if daily_channel else []
    return Screen("", [embed], [off], private=True)
