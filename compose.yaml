services:
  bot:
    build: .
    restart: unless-stopped
    volumes:
      - data:/data
      # The bot reads this itself, as user 10001. As an env_file, a $ in it would be expanded.
      - { type: bind, source: .env, target: /settings/bulls-and-cows.env, read_only: true }
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      CREDENTIALS_DIRECTORY: /settings
      # Opened only if BULLS_APP_URL is set.
      BULLS_APP_LISTEN: 0.0.0.0:8081
      # BULLS_LISTEN: 0.0.0.0:8080
    # ports:
    #   - "443:8081" # for the bot's own HTTPS
    #   - "127.0.0.1:8080:8080" # for /healthz, /metrics and the webhook, with BULLS_LISTEN above

  # A proxy in place of the bot's own HTTPS: set BULLS_APP_URL in .env, and run `docker compose --profile app up -d`.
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
