# The gateway in front of the sandbox, on their own PostgreSQL and Redis:
#
#   for name in COUNTERSIGN_SECRET COUNTERSIGN_JWT_KEY COUNTERSIGN_PLATFORM_KEY STORE_PASSWORD; do
#     echo "$name=$(openssl rand -hex 32)"
#   done > conf/.env
#   docker compose -f conf/compose.yaml up --build
#
# For a local model, add COUNTERSIGN_MODEL_PROVIDER=ollama, COUNTERSIGN_MODEL_URL=http://ollama:11434/v1 and
# COUNTERSIGN_MODEL_NAME to conf/.env, start with `--profile ollama`, and pull that model in the ollama container.
name: countersign

x-shared: &shared
  DATABASE_URL: postgres://countersign:${STORE_PASSWORD:?see the top of compose.yaml}@postgres/countersign?sslmode=disable
  COUNTERSIGN_JWT_KEY: ${COUNTERSIGN_JWT_KEY:?see the top of compose.yaml}
  COUNTERSIGN_JWT_ISSUER: countersign-sandbox
  COUNTERSIGN_JWT_AUDIENCE: countersign
  COUNTERSIGN_PLATFORM_KEY: ${COUNTERSIGN_PLATFORM_KEY:?see the top of compose.yaml}

services:
  gateway:
    build: ..
    restart: unless-stopped
    stop_grace_period: 40s
    ports: ["127.0.0.1:8080:8080"]
    environment:
      <<: *shared
      REDIS_URL: redis://:${STORE_PASSWORD:?see the top of compose.yaml}@redis:6379
      COUNTERSIGN_SECRET: ${COUNTERSIGN_SECRET:?see the top of compose.yaml}
      COUNTERSIGN_PLATFORM_URL: http://sandbox:8080
      COUNTERSIGN_MODEL_PROVIDER: ${COUNTERSIGN_MODEL_PROVIDER:-}
      COUNTERSIGN_MODEL_URL: ${COUNTERSIGN_MODEL_URL:-}
      COUNTERSIGN_MODEL_NAME: ${COUNTERSIGN_MODEL_NAME:-}
      ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    depends_on:
      sandbox: {condition: service_healthy}
      redis: {condition: service_started}

  sandbox:
    build: ..
    command: [sandbox]
    restart: unless-stopped
    environment: *shared
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/8080"]
      interval: 2s
      retries: 30
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: countersign
      POSTGRES_PASSWORD: ${STORE_PASSWORD:?see the top of compose.yaml}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, countersign]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes", --requirepass, "${STORE_PASSWORD:?see the top of compose.yaml}"]
    volumes: ["redis:/data"]

  ollama:
    image: ollama/ollama
    profiles: [ollama]
    environment:
      # The default of 4k would silently drop the tools or the conversation.
      OLLAMA_CONTEXT_LENGTH: "16384"
    volumes: ["ollama:/root/.ollama"]

volumes:
  postgres:
  redis:
  ollama:
