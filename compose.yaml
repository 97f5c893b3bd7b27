# Two team servers on one Postgres, behind a balancer. docs/operate/team-server.md says how to run it.
name: vibe

x-server: &server
  build: .
  restart: unless-stopped
  environment:
    VIBE_DATABASE_URL: postgres://vibe:${POSTGRES_PASSWORD:?Set it, in letters and digits}@postgres/vibe
    VIBE_PUBLIC_URL: ${VIBE_PUBLIC_URL:-http://localhost}
    VIBE_METRICS_TOKEN: ${VIBE_METRICS_TOKEN:-}
  depends_on:
    postgres: { condition: service_healthy }

services:
  one: *server
  two: *server

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: postgres -c shared_buffers=2GB -c max_wal_size=8GB
    shm_size: 256m
    environment:
      POSTGRES_USER: vibe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, as the server that sets up a new volume listens only on a socket.
      test: pg_isready -h 127.0.0.1 -U vibe
      interval: 2s
      retries: 60

  balancer:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    configs: [{ source: balancer, target: /etc/caddy/Caddyfile }]
    volumes: ['certificates:/data']
    depends_on: [one, two]

configs:
  balancer:
    content: |
      ${VIBE_PUBLIC_URL:-http://localhost} {
        respond /metrics 404
        reverse_proxy one:3700 two:3700 {
          lb_policy round_robin
          lb_try_duration 5s
          health_uri /api/health
          health_interval 2s
        }
      }

volumes:
  postgres:
  certificates:
