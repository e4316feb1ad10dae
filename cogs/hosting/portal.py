"""Check the application's settings in Discord's Developer Portal, and say what to do next."""

import logging

import discord

from ..core.errors import StartupError
from ..core.interactions import invite_link

log = logging.getLogger(__name__)


def require_gateway(application: discord.AppInfo) -> None:
    if application.interactions_endpoint_url:
        raise StartupError(
            "An Interactions Endpoint URL is set, so no command would reach the bot. "
            f"Clear it at {_page(application, 'information')} and start again."
        )


def log_next_steps(application: discord.AppInfo, *, has_servers: bool) -> None:
    """Log what is wrong in the portal, the most pressing last. The bot runs all the same."""
    if application.user_integration_config:
        link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
        log.info("Add it to an account, to play anywhere: %s&integration_type=1", link)
        if not application.guild_integration_config:
            log.warning(
                "Guild Install is off, so only those who add the bot to their accounts have "
                "/yahtzee. For servers, tick it at %s and start again",
                _page(application, "installation"),
            )
            return
    install = application.guild_integration_config
    if (
        install
        and install.oauth2_install_params
        and "bot" not in install.oauth2_install_params.scopes
    ):
        log.warning(
            "Discord's Add App button adds no bot to a server, as Guild Install lacks the scope "
            "'bot'. Use the link below, or add that scope at %s",
            _page(application, "installation"),
        )
    invite = invite_link(application.id)
    if has_servers:
        log.info("Type /yahtzee start to play. To invite the bot to another server: %s", invite)
    else:
        log.info("Next, invite the bot to a server, and type /yahtzee start there: %s", invite)
    if application.bot_require_code_grant:
        log.warning(
            "That invite link fails while Requires OAuth2 Code Grant is on. Turn it off at %s",
            _page(application, "bot"),
        )


def _page(application: discord.AppInfo, name: str) -> str:
    return f"https://discord.com/developers/applications/{application.id}/{name}"
