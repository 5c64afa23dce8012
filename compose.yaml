services:
  bot:
    build: .
    # Compose expands a $ in this file, unless the value is in single quotes.
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      # Opened only if BULLS_APP_URL is set, and then only to Caddy.
      BULLS_APP_LISTEN: 0.0.0.0:8081
      # For /healthz, /metrics and the webhook, with the line after it:
      # BULLS_LISTEN: 0.0.0.0:8080
    # ports: ["127.0.0.1:8080:8080"]

  # HTTPS for the Mini App: set BULLS_APP_URL in .env, and run `docker compose --profile app up -d`.
  caddy:
    image: caddy:2
    profiles: [app]
    restart: unless-stopped
    # Given an address that ends in a slash, Caddy would pass on that one path alone.
    command:
      - sh
      - -c
      - >-
        : "$${BULLS_APP_URL:?set it in .env}";
        BULLS_APP_URL="$${BULLS_APP_URL%/}" exec caddy run --config /etc/caddy/Caddyfile
    environment:
      BULLS_APP_URL: ${BULLS_APP_URL:-}
      BULLS_APP_LISTEN: bot:8081
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
