# The bot and its Postgres. Settings come from .env; see docs/deploy.md.
services:
  bot:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://rollwright@postgres/rollwright
      # Apart from the address, where some signs would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      ROLLWRIGHT_SECRET: ${ROLLWRIGHT_SECRET:?set it in .env, to 32 characters or more}
      ROLLWRIGHT_LISTEN: 0.0.0.0:8080
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, rollwright, health]
      interval: 15s
      timeout: 12s
      start_period: 30s
    # Time to finish the replies in flight and write the last counts.
    stop_grace_period: 20s
    read_only: true

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rollwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rollwright]
      interval: 5s
      retries: 12

volumes:
  postgres:
