from .walk import Walk


async def test_a_short_random_walk(table):
    walk = Walk(table, seed=1)
    await walk.run(250)
    assert walk.count["cards"] > 0
