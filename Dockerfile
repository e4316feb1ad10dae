FROM python:3.11-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt \
    && useradd --system --uid 10001 yahtzee \
    && install -d -o yahtzee /data
COPY bot.py .
COPY cogs cogs
COPY yahtzee yahtzee

USER 10001
# There is no VOLUME line: a nameless volume is easily lost, so the bot asks for one to be mounted.
ENV YAHTZEE_VOLUME=/data
# The solver's tables are kept there too, so that a new container starts quickly.
ENV XDG_CACHE_HOME=/data/.cache
ENTRYPOINT ["python", "bot.py"]
