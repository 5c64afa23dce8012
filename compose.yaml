services:
  bot:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # For /healthz, /metrics and the webhook:
    # environment:
    #   BULLS_LISTEN: 0.0.0.0:8080
    # ports: ["127.0.0.1:8080:8080"]

volumes:
  data:
