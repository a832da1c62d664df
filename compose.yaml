services:
  sawbones:
    build: .
    init: true
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
    volumes:
      - campaigns:/data

volumes:
  campaigns:
