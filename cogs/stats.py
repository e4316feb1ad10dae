"""A member's record."""

import discord
from discord import app_commands
from discord.ext import commands

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.errors import Refusal
from .core.feature import Feature
from .core.interactions import member_of
from .core.matches.match import Match
from .core.matches.transaction import Transaction
from .core.storage import results
from .core.storage.results import Finish
from .records import queries as stats
from .records import stats as view


class Stats(Feature):
    @app_commands.command(name="stats", description=view.STATS)
    @app_commands.describe(**view.STATS_OPTIONS)
    async def show_stats(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> None:
        def handle(ctx: Context) -> Reply:
            asker, sql, place_id = ctx.member, ctx.sql, ctx.place.id
            own = member is None or member.id == asker.id
            if not ctx.place.is_server:
                if not own:
                    raise Refusal(view.OWN_RECORD_ONLY)
                return post(view.everywhere(stats.of_member(sql, None, asker.id)))
            if member is None or own:
                return post(view.in_server(asker, stats.of_member(sql, place_id, asker.id), None))
            other = member_of(member)
            rival = asker, stats.head_to_head(sql, place_id, other.id, asker.id)
            return post(view.in_server(other, stats.of_member(sql, place_id, other.id), rival))

        await interaction.client.respond(interaction, handle, read_only=True)

    def on_finish(self, tx: Transaction, match: Match, finish: Finish) -> None:
        results.write(tx.sql, match.place.id, finish, tx.now)

    def on_forget(self, tx: Transaction, user_id: int) -> None:
        results.erase(tx.sql, user_id)

    def on_clear(self, tx: Transaction, user_id: int) -> None:
        results.clear(tx.sql, tx.place.id, user_id)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Stats())
