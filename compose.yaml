# Tartaria, a Valkey for its tables, and a proxy that gets its own certificate:
#   DOMAIN=games.example.org docker compose up --detach
services:
  proxy:
    image: caddy:2
    command:
      [
        "caddy",
        "reverse-proxy",
        "--from",
        "${DOMAIN:?Set DOMAIN to the name of this host}",
        "--to",
        "tartaria:8277",
      ]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    depends_on: [tartaria]
    restart: unless-stopped

  tartaria:
    build: .
    environment:
      TARTARIA_STORE: redis://valkey:6379
      TARTARIA_PUBLIC_URL: https://${DOMAIN}
    ulimits:
      nofile: 65536
    depends_on: [valkey]
    restart: unless-stopped

  # It has no published port, so only the other two can reach it.
  valkey:
    image: valkey/valkey:9
    command: ["valkey-server", "--appendonly", "yes", "--appendfsync", "always"]
    volumes: ["tables:/data"]
    restart: unless-stopped

volumes:
  certificates:
  tables:
