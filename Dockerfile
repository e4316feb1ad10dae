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
ENV YAHTZEE_DB=/data/yahtzee.db
VOLUME /data
ENTRYPOINT ["python", "bot.py"]
