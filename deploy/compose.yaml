name: shala-desk

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 20s
  environment:
    SHALA_DATABASE_URL: postgres://shala:${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in deploy/.env}@database/shala
    SHALA_ADMIN_EMAIL: ${SHALA_ADMIN_EMAIL:-}
    SHALA_ADMIN_PASSWORD: ${SHALA_ADMIN_PASSWORD:-}
    SHALA_TRUSTED_PROXIES: '1'
  volumes:
    - data:/data
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: shala
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, shala]
      interval: 5s
      retries: 12

  server-1: *server
  server-2: *server

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      SHALA_DOMAIN: ${SHALA_DOMAIN:?Set SHALA_DOMAIN in deploy/.env}
      SHALA_UPSTREAMS: server-1:4780 server-2:4780
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  database:
  data:
  certificates:
